// Prints the best cell of every board, from ttt.wasm.
import { readFileSync } from "node:fs";

const { exports } = (await WebAssembly.instantiate(readFileSync("ttt.wasm"))).instance;
const cells = new Uint8Array(exports.memory.buffer, exports.cells(), 9);
const moves = Array.from({ length: 3 ** 9 }, (_, code) => {
  cells.set(cells.map((_, cell) => Math.floor(code / 3 ** cell) % 3));
  return exports.bestMove();
});
console.log(moves.join("\n"));
