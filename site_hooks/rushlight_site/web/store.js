/** Saved games in IndexedDB: a card for each game, its records beside it, and a few settings. */

import { base } from "./release.js";

/**
 * @typedef {object} Card What is known of a saved game without Python.
 * @property {string} id
 * @property {string} widget
 * @property {number} revision Rises with each write, which is how a second tab is noticed.
 * @property {number} played When it was last written or opened. A widget opens its latest game.
 * @property {number} [version]
 * @property {string} [procedure]
 * @property {string} [name]
 * @property {string} [when]
 * @property {string} [page]
 * @property {string} [html] Its last screen.
 * @property {string} [setup] A widget without a cover starts afresh if its author changes this.
 * @property {boolean} [playing]
 * @property {boolean} [referee]
 */

export class Overtaken extends Error {}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(`rushlight:${base.pathname}`, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("cards", { keyPath: "id" }).createIndex("widget", "widget");
    request.result.createObjectStore("records");
    request.result.createObjectStore("settings");
  };
  return result(request);
}

/**
 * One transaction. iOS drops connections in the background, so a failure reopens and tries once more.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Record<string, IDBObjectStore>) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, retry = true) {
  try {
    opened ??= open();
    const names = ["cards", "records", "settings"];
    const transaction = (await opened).transaction(names, mode, { durability: "relaxed" });
    const complete = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)])));
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, complete]))[0];
  } catch (error) {
    if (!retry || error instanceof Overtaken) throw error;
    opened = undefined;
    return transact(mode, work, false);
  }
}

/** @param {string} id */
const recordsOf = (id) => IDBKeyRange.bound([id], [id, []]);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * The latest first.
 * @param {string} [widget]
 * @returns {Promise<Card[]>}
 */
export const cards = (widget) =>
  transact("readonly", async (stores) => {
    const found = await result(stores.cards.index("widget").getAll(widget));
    return found.sort((one, other) => other.played - one.played);
  });

/**
 * A game's card and records, as of one moment.
 * @param {string} id
 * @returns {Promise<{card: Card | undefined, records: Record<string, string>}>}
 */
export const read = (id) =>
  transact("readonly", async (stores) => {
    const [card, keys, values] = await Promise.all([
      result(stores.cards.get(id)),
      result(stores.records.getAllKeys(recordsOf(id))),
      result(stores.records.getAll(recordsOf(id))),
    ]);
    const names = /** @type {string[][]} */ (keys).map((key) => key[1]);
    return { card, records: Object.fromEntries(names.map((name, index) => [name, values[index]])) };
  });

/**
 * Writes a card, and the records that changed since `card.revision`. Returns the new revision.
 * @param {Card} card
 * @param {Record<string, string | null>} changes
 */
export const write = (card, changes) =>
  transact("readwrite", async (stores) => {
    const kept = await result(stores.cards.get(card.id));
    if ((kept?.revision ?? 0) !== card.revision) throw new Overtaken();
    const entries = Object.entries(changes);
    const revision = card.revision + (entries.length ? 1 : 0);
    for (const [name, text] of entries) {
      if (text === null) stores.records.delete([card.id, name]);
      else stores.records.put(text, [card.id, name]);
    }
    stores.cards.put({ ...card, revision });
    stores.cards.transaction.commit(); // a round trip sooner than waiting for it to happen
    return revision;
  });

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", async (stores) => {
    stores.cards.delete(id);
    stores.records.delete(recordsOf(id));
  });

/** The tables that the Tables tool lends to other widgets. */
export const shelf = () => transact("readonly", (stores) => result(stores.settings.get("shelf")));

/** @param {Record<string, string>} tables */
export const shelve = (tables) => transact("readwrite", (stores) => result(stores.settings.put(tables, "shelf")));

/**
 * A spare copy of a widget's last screen, for `early.js`: only this kind of storage answers before the first paint.
 * @param {string} widget
 * @param {string} html
 */
export function keepScreen(widget, html) {
  const key = `rushlight:${base.pathname}${widget}`;
  try {
    localStorage.removeItem(key);
    if (html) localStorage.setItem(key, html);
  } catch {} // full or blocked: the card's own copy shows a little later
}
