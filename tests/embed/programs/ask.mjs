// Answers each board on standard input, after checking that malformed ones throw.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bestMove } from "./ttt.mjs";

const boards = readFileSync(0, "utf8").trim().split("\n");
const [empty] = boards;
for (const malformed of ["", `${empty}-`, `${empty}\n`, `x${empty.slice(1)}`, [empty], null]) {
  assert.throws(() => bestMove(malformed), RangeError);
}
const moves = boards.map((board) => bestMove(board));
assert(moves.every((move) => move === null || move >= 0));
console.log(moves.map((move) => move ?? -1).join("\n"));
