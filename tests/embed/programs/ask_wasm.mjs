// Answers each board on standard input from ttt.wasm.
import { readFileSync } from "node:fs";

const { exports } = (await WebAssembly.instantiate(readFileSync("ttt.wasm"))).instance;
const cells = new Uint8Array(exports.memory.buffer, exports.cells(), 9);
const moves = readFileSync(0, "utf8").trim().split("\n").map((board) => {
  cells.set([...board].map((mark) => "-XO".indexOf(mark)));
  return exports.bestMove();
});
console.log(moves.join("\n"));
