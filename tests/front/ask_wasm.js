// ask_wasm.js PAGE.html: as ask_page.c, but with the WebAssembly engine and the worker's script that
// are inside a page. The first line of input is the cargo, and each later one a request.
"use strict";
const fs = require("node:fs");
const readline = require("node:readline");
const vm = require("node:vm");
const zlib = require("node:zlib");

const html = fs.readFileSync(process.argv[2], "utf8");
const block = (id) => html.split(`id="${id}">`)[1].split("</script>")[0];

async function main() {
  const bytes = zlib.gunzipSync(Buffer.from(block("engine-module"), "base64"));
  const compiled = await WebAssembly.compile(bytes);
  const openEngine = vm.runInThisContext(`${block("engine-worker")}; openEngine`);

  let answer;
  for await (const line of readline.createInterface({ input: process.stdin })) {
    if (answer === undefined) answer = await openEngine(compiled, Buffer.from(line));
    else console.log(answer(line));
  }
}

main();
