// Starts the engine in a worker, from the blocks that module.c wrote, and gives the page ask().
"use strict";

/**
 * Sends a request to the engine, and gives its reply. Requests are answered in order.
 *
 * The promise is rejected with an Error whose `cause` is:
 * - "start" if the engine cannot start in this browser;
 * - "time" if the request took too long;
 * - "trap" if the engine ran out of memory or stack, or met a fault of its own.
 * The next request then goes to a new engine, which knows only the cargo.
 *
 * @type {(request: object, seconds?: number) => Promise<any>}
 */
const ask = (() => {
  const USUAL_SECONDS = 20;
  const SECONDS_TO_START = 120;

  /** @param {string} id */
  const block = (id) => document.getElementById(id)?.textContent ?? "";

  /** @param {string} base64 */
  function unpack(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);

    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  }

  /**
   * One message, and its answer. A worker that fails is ended.
   * @param {Worker} worker
   * @param {unknown} message
   * @param {number} seconds
   * @returns {Promise<string>}
   */
  function exchange(worker, message, seconds) {
    return new Promise((resolve, reject) => {
      /** @type {(detail: string, cause: string) => void} */
      const fail = (detail, cause) => {
        clearTimeout(timer);
        worker.terminate();
        reject(new Error(detail, { cause }));
      };
      const timer = setTimeout(() => fail(`${seconds} s`, "time"), seconds * 1000);

      worker.onerror = (event) => fail(event.message, "trap");
      worker.onmessage = ({ data }) => {
        if ("failure" in data) return fail(data.failure, "trap");
        clearTimeout(timer);
        resolve(data.reply);
      };
      worker.postMessage(message);
    });
  }

  // A page on a disk may not load a worker from a file, but it may from a blob.
  const script = URL.createObjectURL(new Blob([block("engine-worker")], { type: "text/javascript" }));

  async function start() {
    try {
      const worker = new Worker(script);
      const module = await unpack(block("engine-module"));
      const cargo = new Uint8Array(await unpack(block("engine-cargo")));
      await exchange(worker, { module, cargo }, SECONDS_TO_START);
      return worker;
    } catch (failure) {
      throw new Error(String(failure), { cause: "start" });
    }
  }

  /** @type {Worker | undefined} */
  let running;

  /** @type {(request: string, seconds: number) => Promise<any>} */
  async function send(request, seconds) {
    const worker = running ?? (await start());
    running = undefined;
    const reply = await exchange(worker, request, seconds);
    running = worker;
    return JSON.parse(reply);
  }

  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  return (request, seconds = USUAL_SECONDS) => {
    const json = JSON.stringify(request);
    const reply = queue.then(() => send(json, seconds));
    queue = reply.catch(() => {});
    return reply;
  };
})();
