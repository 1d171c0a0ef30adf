import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync("ttt.wasm"));
const { memory, cells, bestMove } = instance.exports;
new Uint8Array(memory.buffer, cells(), 9).set([1, 0, 0, 1, 1, 2, 2, 2, 0]);
console.log(bestMove());
