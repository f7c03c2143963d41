/** Starts Python, from a snapshot if this device has made one. Runs in a worker. */

import { base, cacheName, release } from "./release.js";

const ENGINE = "/lib/rushlight.zip";
/** Kept beside a snapshot, because inflating it would be much of a later visit's wait. */
const UNPACKED_WASM = `${release.snapshot}.wasm`;
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };
const STALL_MS = 30_000;

/** @param {string} path */
const address = (path) => new URL(path, base).href;

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** @param {Response} response */
const compile = (response) => WebAssembly.compileStreaming(response);

/** Storage may be blocked, or missing outside HTTPS. */
const openCache = async () => self.caches?.open(cacheName).catch(() => undefined);

/**
 * A gzipped file, inflated as it arrives. Its checksum fails a download that stops halfway.
 * @template T
 * @param {Cache | undefined} cache
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 * @param {(bytes: number) => void} [arrived]
 */
async function inflated(cache, path, read, arrived = () => {}) {
  const url = address(path);
  const kept = await cache?.match(url).catch(() => undefined);
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const response = kept ?? (await fetch(url, { signal: stalled.signal }));
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    const watched = new TransformStream({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = setTimeout(() => stalled.abort(), STALL_MS);
        chunks.push(chunk);
        arrived(chunk.length);
        output.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(watched).pipeThrough(new DecompressionStream("gzip"));
    const result = await read(new Response(stream, AS_WASM));
    if (!kept) cache?.put(url, new Response(new Blob(chunks))).catch(() => {});
    return result;
  } catch (error) {
    if (kept) await cache?.delete(url);
    const cause = stalled.signal.aborted ? "it stalled" : /** @type {Error} */ (error).message;
    throw new Error(`The download of ${path.split("/").pop()} failed: ${cause}.`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Pyodide would fetch these two files itself, with no progress, and would hang if either failed.
 * @param {Promise<WebAssembly.Module>} module
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 */
function handOver(module, stdlib) {
  const fetchReally = self.fetch;
  self.fetch = async (resource, options) => {
    const name = String(resource).split("/").pop();
    if (name === "python_stdlib.zip") return new Response(await stdlib);
    return name === "pyodide.asm.wasm" ? new Response() : fetchReally(resource, options);
  };
  return new Promise((_, fail) => {
    stdlib.catch(fail);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const started = module.then(async (compiled) => ({
        module: compiled,
        instance: await WebAssembly.instantiate(compiled, imports),
      }));
      started.catch(fail);
      return started;
    };
  });
}

/**
 * @param {object} options
 * @param {"restore" | "plain" | "snapshot"} options.mode Use a snapshot if there is one; ignore it; or make one.
 * @param {(share: number) => void} [options.progress]
 * @param {() => void} [options.restoring] Called before a snapshot is tried.
 * @returns {Promise<{pyodide: any, restored: boolean}>}
 */
export async function startPython({ mode, progress = () => {}, restoring = () => {} }) {
  const scripts = Promise.all([import(address(release.loader)), import(address(release.glue))]);
  const cache = await openCache();
  if (mode === "plain") await cache?.delete(address(release.snapshot));
  const { wasm, stdlib, engine } = release.packed;
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    progress(done / (wasm.bytes + stdlib.bytes + engine.bytes));
  };
  const memory = mode === "restore" ? await cache?.match(address(release.snapshot)).catch(() => {}) : undefined;
  if (memory) restoring();
  const unpacked = memory && (await cache?.match(address(UNPACKED_WASM)));
  const module = unpacked ? compile(unpacked) : inflated(cache, wasm.path, compile, count);
  const [library, bundle] = [stdlib, engine].map(({ path }) => inflated(cache, path, bytesOf, count));
  const failed = handOver(module, library);
  const start = async () => {
    const [[loader, glue], snapshot] = await Promise.all([scripts, memory?.arrayBuffer()]);
    const pyodide = await loader.loadPyodide({
      indexURL: address("assets/rushlight/"),
      lockFileContents: release.lock,
      createPyodideModule: glue.default,
      env: { PYTHONPATH: ENGINE },
      fsInit: async (/** @type {any} */ fs) => {
        fs.mkdirTree("/lib");
        fs.writeFile(ENGINE, await bundle, { canOwn: true });
      },
      _makeSnapshot: mode === "snapshot",
      _loadSnapshot: snapshot && new Uint8Array(snapshot),
    });
    const authors = JSON.stringify(JSON.stringify(release.authors));
    pyodide.runPython(`from rushlight.widgets import host; host.prepare(${authors}, ${+(mode === "snapshot")})`);
    return { pyodide, restored: Boolean(snapshot) };
  };
  const [started] = await Promise.all([Promise.race([start(), failed]), bundle, module]);
  return started;
}

/** Made in a worker of its own, so it holds no game, and the player never waits for it. */
export async function makeSnapshot() {
  const cache = await openCache();
  if (!cache) return;
  const { pyodide } = await startPython({ mode: "snapshot" });
  const files = [release.snapshot, UNPACKED_WASM, ...Object.values(release.packed).map((file) => file.path)].map(
    address,
  );
  for (const { url } of await cache.keys()) {
    // A service worker clears out its own files.
    if (!files.includes(url) && (!release.offline || url.includes("/snapshot-"))) await cache.delete(url);
  }
  const wasm = await inflated(cache, release.packed.wasm.path, bytesOf);
  await cache.put(address(UNPACKED_WASM), new Response(wasm, AS_WASM));
  await cache.put(address(release.snapshot), new Response(pyodide.makeMemorySnapshot()));
}
