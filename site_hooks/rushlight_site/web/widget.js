/** One widget on the page. It passes taps to the engine, saves what changed, then shows the result. */

import { engine } from "./engine.js";
import { watchGestures } from "./gestures.js";
import { Idiomorph } from "./idiomorph.js";
import { everything, Keeper, restore } from "./keeper.js";
import { base } from "./release.js";
import * as store from "./store.js";

const LINK = "#rl.";
const NEW_GAMES = ["start", "again", "sequel", "import"];
const MAX_UPLOAD = 50e6;
const handover = () => import("./handover.js");
let slots = 0;

export class Widget {
  slot = ++slots;
  /** The worker in which this widget's session is open. */
  #generation = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #pending = 0;
  #answered = false;
  #warning = "";
  #fragment = "";
  /** @type {Promise<string[]> | undefined} */
  #example;
  #gone = new AbortController();

  /**
   * @param {HTMLElement} element
   * @param {string} fragment The link that this widget is to open, if any.
   */
  constructor(element, fragment) {
    this.element = element;
    /** `early.js` notes on it the cover that it took away, and what it showed instead. */
    this.screen = /** @type {HTMLElement & {cover?: string, early?: string}} */ (element.querySelector(".rl-screen"));
    this.strip = /** @type {HTMLElement} */ (element.querySelector(".rl-load"));
    this.spec = JSON.parse(element.dataset.spec ?? "");
    this.cover = this.screen.cover ?? this.screen.innerHTML;
    const demo = !element.matches(".rl-as-game") && Object.keys(this.spec.setup).length > 0;
    this.keeper = new Keeper(this.spec.id, demo ? JSON.stringify(this.spec.setup) : "");
    this.voice = element.appendChild(Object.assign(document.createElement("span"), { className: "rl-unseen" }));
    this.voice.setAttribute("aria-live", "polite");
    this.#fragment = fragment;
    this.#listen();
    this.#enqueue(() => this.#arrive());
    const held = /** @type {HTMLElement | null} */ (element.querySelector(".rl-held"));
    held?.classList.remove("rl-held");
    held?.click();
  }

  get busy() {
    return this.#answered && this.#pending > 0;
  }

  close() {
    this.#gone.abort();
    this.#enqueue(async () => this.#generation === engine.generation && engine.ask({ op: "close", slot: this.slot }));
  }

  #listen() {
    const options = { signal: this.#gone.signal };
    engine.addEventListener("change", () => this.#report(), options);
    this.element.addEventListener("click", (event) => this.#clicked(event), options);
    this.element.addEventListener("submit", (event) => this.#submitted(event), options);
    this.element.addEventListener("change", (event) => this.#uploaded(event), options);
    this.element.addEventListener("keydown", (event) => this.#keyed(event), options);
    watchGestures(this.element, (message) => this.send(message));
    this.element.dataset.live = "";
  }

  /** @param {() => Promise<unknown>} work */
  #enqueue(work) {
    this.#pending += 1;
    this.element.setAttribute("aria-busy", "true");
    this.#queue = this.#queue
      .then(work)
      .catch((error) => engine.status === "ready" && this.tell(error.message))
      .finally(() => {
        this.#pending -= 1;
        if (this.#pending) return;
        this.element.removeAttribute("aria-busy");
        this.element.querySelector(".rl-held")?.classList.remove("rl-held");
        this.#report();
      });
  }

  /** Shows the last screen at once, then opens the game when Python comes. */
  async #arrive() {
    if (this.#fragment) {
      this.screen.replaceChildren(Object.assign(document.createElement("p"), { textContent: "Opening the link…" }));
    } else {
      this.keeper.take((await this.keeper.games())[0]);
      const last = this.keeper.card?.html || this.cover;
      if (last !== (this.screen.early ?? this.cover)) this.#show(last);
      this.#remember();
    }
    this.element.dataset.shown = "";
    this.#report();
    await this.#connect();
  }

  #remember() {
    const { unsaved, card } = this.keeper;
    if (this.element.matches(".rl-as-game")) store.keepScreen(this.spec.id, (!unsaved && card?.html) || "");
  }

  /** Opens the session, in a new worker too if the last one died. */
  async #connect() {
    while (this.#generation !== engine.generation || engine.status !== "ready") {
      const records = this.keeper.records(); // read while Python starts
      await engine.ready();
      const generation = engine.generation;
      try {
        await this.#open(false, records);
        this.#generation = generation;
      } catch (error) {
        if (engine.status === "ready" && generation === engine.generation) throw error;
      }
    }
    this.#answered = true;
  }

  /** @param {boolean} chosen */
  async #open(chosen, reading = this.keeper.records()) {
    const records = await reading;
    const { version, referee } = this.keeper.card ?? {};
    const spec = { ...this.spec, base: base.href, address: location.origin + location.pathname };
    const opened = await this.#ask({ op: "open", spec, records, version, referee });
    if (!this.#fragment) {
      // An example, or a form half filled, stays on the screen when there is no game to show.
      if (records || chosen) await this.#take(opened, chosen);
      return;
    }
    const reply = await this.#ask({ op: "link", fragment: this.#fragment });
    if (reply.fresh) this.#forgetLink();
    await this.#take(reply, false);
  }

  #forgetLink() {
    this.#fragment = "";
    if (location.hash.startsWith(LINK)) history.replaceState(history.state, "", location.pathname + location.search);
  }

  /** @param {object} message */
  #ask(message) {
    const today = new Date().toLocaleDateString("sv");
    return engine.ask({ ...message, slot: this.slot, seed: store.newId(), today });
  }

  /**
   * A tap made before the engine is ready is held, and played once.
   * @param {any} message
   * @param {Element | null} [source]
   */
  send(message, source) {
    if (NEW_GAMES.includes(message.op) && !this.#mayLeave()) return;
    if (!this.#answered || engine.status !== "ready") {
      engine.start();
      if (this.element.querySelector(".rl-held") || !source) return;
      source.classList.add("rl-held");
    }
    this.#enqueue(async () => {
      await this.#connect();
      await this.#take(await this.#ask({ ...message, ...(await this.#context(message)) }), false);
    });
  }

  /** A finished game has nothing left to lose. */
  #mayLeave() {
    const atRisk = this.keeper.unsaved && this.keeper.card?.playing;
    return !atRisk || confirm("This game could not be saved. Leave it without downloading it?");
  }

  /** @param {any} message */
  async #context({ op, drawer, files }) {
    if (files) return { files: await (await handover()).encoded(files) };
    if (op === "backup") return { games: await everything() };
    if (op !== "show" || !["games", "setup"].includes(drawer)) return {};
    const games = (await this.keeper.games()).map(({ id, name, when }) => {
      return { id, name, when, current: id === this.keeper.card?.id };
    });
    return { games, shelf: await store.shelf().catch(() => undefined) };
  }

  /**
   * @param {any} reply
   * @param {boolean} chosen
   */
  async #take(reply, chosen) {
    if (reply.game) {
      const outcome = await this.keeper.save(reply, chosen);
      if (outcome === "overtaken") {
        await this.#open(false);
        this.tell("This game was changed in another tab. It now shows that tab's latest move; yours was not made.");
        return;
      }
      this.#warning = outcome === "failed" ? "Not saved: this browser's storage is full or blocked." : "";
      if (reply.fresh && this.element.matches(".rl-as-game")) navigator.storage?.persist?.().catch(() => {});
    }
    this.#show(reply.html ?? this.cover);
    this.#remember();
    if (reply.announce) this.voice.textContent = reply.announce;
    if (reply.fresh && this.element.matches(".rl-as-game")) this.element.scrollIntoView({ block: "nearest" });
    if (reply.file) await (await handover()).give(reply.file);
    if (reply.copy) this.tell(await (await handover()).copy(reply.copy));
    if (reply.restored) {
      await restore(reply.restored, reply.version);
      this.tell(reply.told);
      this.send({ op: "show", drawer: "games" });
    }
  }

  /** @param {string} html */
  #show(html) {
    const focused = this.element.contains(document.activeElement);
    const before = this.screen.querySelector("[data-drawer]")?.getAttribute("data-drawer");
    Idiomorph.morph(this.screen, html, { morphStyle: "innerHTML" });
    for (const picker of this.screen.querySelectorAll("input[type=file]")) {
      /** @type {HTMLInputElement} */ (picker).value = "";
    }
    const drawer = this.screen.querySelector("[data-drawer]");
    const changed = drawer?.getAttribute("data-drawer") !== before;
    if (changed) drawer?.querySelector(".rl-inside")?.scrollTo(0, 0);
    this.screen.querySelector(".rl-log")?.scrollTo(0, 0);
    this.screen.querySelector("[data-page=awake]")?.setAttribute("aria-checked", `${"awake" in document.body.dataset}`);
    if (focused && (changed || !this.element.contains(document.activeElement))) {
      const wanted = [".rl-inside", `[data-send*='"drawer":"${before?.split(" ")[0]}"']`, ".rl-moves button", "button"];
      const next = wanted.map((selector) => this.screen.querySelector(selector)).find(Boolean);
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  }

  /**
   * A passing message, which the next screen replaces.
   * @param {string} words
   */
  tell(words) {
    const note = Object.assign(document.createElement("p"), { className: "rl-notice", textContent: words });
    note.setAttribute("role", "status");
    this.screen.querySelector(".rl-notice")?.remove();
    const inside = this.screen.querySelector(".rl-inside");
    if (inside) inside.before(note);
    else (this.screen.querySelector(".rl-middle") ?? this.screen).append(note);
  }

  /** Keeps `data-status`, and the strip that shows loading or trouble, up to date. */
  #report() {
    const failed = engine.status === "failed";
    const ready = this.#answered && engine.status === "ready";
    this.element.dataset.status = failed ? "failed" : ready ? "ready" : "loading";
    const percent = Math.round(engine.progress * 100);
    const loading = percent < 100 ? `Fetching the engine: ${percent}%` : "Lighting up…";
    const waiting = engine.status === "idle" ? "Tap any button to load the engine (5 MB)." : loading;
    const words = failed ? `The engine could not start. ${engine.problem}` : ready ? this.#warning : waiting;
    this.strip.hidden = !words;
    this.strip.style.setProperty("--done", `${ready || failed ? 0 : percent}%`);
    this.strip.classList.toggle("rl-trouble", failed || ready);
    if (this.strip.firstChild?.textContent === words) return;
    this.strip.replaceChildren(words);
    this.strip.setAttribute("role", failed || ready ? "alert" : "none");
    if (!words || !(failed || ready)) return;
    const button = this.strip.appendChild(document.createElement("button"));
    button.textContent = failed ? "Try again" : "Download";
    if (failed) button.dataset.page = "retry";
    else button.dataset.send = JSON.stringify({ op: "export", what: "save" });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.dataset.send) this.send(JSON.parse(button.dataset.send), button);
    else if (button?.dataset.page) this.#doJob(button.dataset.page, button).catch((error) => this.tell(error.message));
  }

  /** @param {KeyboardEvent} event */
  #keyed(event) {
    if (event.key === "Escape" && this.screen.querySelector("[data-drawer]")) this.send({ op: "show", drawer: "" });
    event.stopPropagation(); // a theme's shortcuts would leave the page in the middle of a game
  }

  /** @param {SubmitEvent} event */
  #submitted(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const message = { args: {}, ...JSON.parse(form.dataset.submit ?? "") };
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
      if (field.type !== "file") message.args[field.name] = field.type === "checkbox" ? field.checked : field.value;
      else if (field.files?.length) message.files = { ...message.files, [field.name]: field.files[0] };
    }
    this.#sendFiles(message, event.submitter ?? form);
  }

  /** @param {Event} event */
  #uploaded(event) {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    if (!picker.dataset.upload || !picker.files?.length) return;
    this.#sendFiles({ ...JSON.parse(picker.dataset.upload), files: { file: picker.files[0] } }, picker);
  }

  /**
   * The engine has its own limits; this only spares a phone from reading what is far past them.
   * @param {any} message
   * @param {Element} source
   */
  #sendFiles(message, source) {
    const most = message.op === "restore" ? MAX_UPLOAD : message.op === "import" ? 1e7 : 2 ** 21;
    const large = Object.values(message.files ?? {}).find((file) => file.size >= most);
    if (large) this.tell(`${large.name} is too large. The limits: a table or map 1 MB, a save 10 MB, a backup 50 MB.`);
    else this.send(message, source);
  }

  /**
   * @param {string} job
   * @param {HTMLButtonElement} button
   */
  async #doJob(job, button) {
    if (job === "retry") engine.start();
    else if (job === "backup") this.send({ op: "backup" }, button);
    else if (job === "example") await this.#showExample(Number(button.value));
    else if (job === "leave-link" || job === "open-game") this.#switchTo(button.value);
    else if (job === "delete-game") this.#delete(button.value);
    else await (await handover()).doJob(job, button, this);
  }

  /** @param {number} frame */
  async #showExample(frame) {
    this.#example ??= fetch(new URL(this.element.dataset.example ?? "", base)).then((response) => response.json());
    const frames = await this.#example.catch(() => {
      this.#example = undefined;
      throw new Error("The example could not be fetched.");
    });
    this.#show(frames[frame]);
    this.voice.textContent = [...this.screen.querySelectorAll(".rl-latest p")]
      .map((line) => line.textContent)
      .join(" ");
  }

  /** @param {string} id The game to open, or else the latest. */
  #switchTo(id) {
    if (!this.#mayLeave()) return;
    this.#enqueue(async () => {
      const games = await this.keeper.games();
      this.#forgetLink();
      this.keeper.take(games.find((card) => card.id === id) ?? games[0]);
      await this.#open(true);
    });
  }

  /** @param {string} id */
  #delete(id) {
    if (!confirm("Delete this game? That cannot be undone.")) return;
    this.#enqueue(() => store.remove(id));
    if (id === this.keeper.card?.id) this.#switchTo("");
    this.send({ op: "show", drawer: "games" });
  }

  /** @param {string} fragment */
  openLink(fragment) {
    this.#enqueue(async () => {
      this.#fragment = fragment;
      await this.#open(false);
    });
  }
}
