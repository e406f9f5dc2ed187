// Runs the WebAssembly engine, in a worker that loader.js starts. wasm/exports.c is the other side.
"use strict";

/**
 * @typedef {object} EngineExports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(address: number) => void} release
 * @property {(cargo: number) => number} open
 * @property {(engine: number, request: number) => number} answer
 */

/**
 * As much of WASI as the engine uses: a clock, and a console for its complaints.
 * @param {WebAssembly.Module} module
 * @param {() => ArrayBuffer} memory
 */
function makeWasi(module, memory) {
  const SUCCESS = 0;
  const BAD_FILE = 8;

  /** @type {Record<string, (...values: any[]) => number>} */
  const wasi = {};
  for (const { name } of WebAssembly.Module.imports(module)) wasi[name] = () => BAD_FILE;

  wasi.clock_time_get = (_clock, _precision, result) => {
    new DataView(memory()).setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
    return SUCCESS;
  };

  wasi.fd_write = (_file, pieces, count, result) => {
    const view = new DataView(memory());
    let text = "";
    let written = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const length = view.getUint32(piece + 4, true);
      text += new TextDecoder().decode(new Uint8Array(memory(), view.getUint32(piece, true), length));
      written += length;
    }
    console.warn(text);
    view.setUint32(result, written, true);
    return SUCCESS;
  };
  return wasi;
}

/**
 * Gives the function from a request to its reply, both as JSON. Once that has thrown, the engine's
 * memory is in no known state, and it must not be called again.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} cargo
 * @returns {Promise<(request: string) => string>}
 */
async function openEngine(module, cargo) {
  // The buffer is a new one whenever the memory has grown, so it is never kept.
  const memory = () => c.memory.buffer;
  const imports = { wasi_snapshot_preview1: makeWasi(module, memory) };
  const instance = await WebAssembly.instantiate(module, imports);
  const c = /** @type {EngineExports} */ (/** @type {unknown} */ (instance.exports));

  /** @param {Uint8Array} bytes */
  function put(bytes) {
    const address = c.allocate(bytes.length + 1);
    const block = new Uint8Array(memory(), address, bytes.length + 1);
    block.set(bytes);
    block[bytes.length] = 0;
    return address;
  }

  /** @param {number} address */
  function take(address) {
    const rest = new Uint8Array(memory(), address);
    const text = new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
    c.release(address);
    return text;
  }

  c._initialize();
  const cargoAddress = put(cargo);
  const engine = c.open(cargoAddress);
  c.release(cargoAddress);
  if (engine === 0) throw new Error("web_engine_new failed");

  return (request) => {
    const address = put(new TextEncoder().encode(request));
    const reply = take(c.answer(engine, address));
    c.release(address);
    return reply;
  };
}

/** @type {((request: string) => string) | undefined} */
let answerRequest;

// The first message holds the module and the cargo. Each later one is a request.
globalThis.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (answerRequest) {
      postMessage({ reply: answerRequest(data) });
    } else {
      answerRequest = await openEngine(await WebAssembly.compile(data.module), data.cargo);
      postMessage({ reply: "" });
    }
  } catch (failure) {
    postMessage({ failure: String(failure) });
  }
};
