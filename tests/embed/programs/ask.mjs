// Answers the questions of judge.hpp, after checking what those cannot ask.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { analyze, bestMove, chooseMove } from "./ttt.mjs";

const LEVELS = ["easy", "hard", "very-hard"];
const questions = readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" "));
const empty = "-".repeat(questions[0][0].length);
for (const call of [bestMove, analyze, chooseMove]) {
  for (const malformed of ["", `${empty}-`, `${empty}\n`, `q${empty.slice(1)}`, null]) {
    assert.throws(() => call(malformed), /^RangeError: a board is/);
  }
  assert.throws(() => call(empty, { first: "o" }), /^RangeError: first is/);
  assert.throws(() => call(empty, "O"), /^RangeError: options are/);
}
assert.throws(() => chooseMove(empty, { level: "toString" }), /^RangeError: level is/);
assert.deepEqual([empty, empty].map(bestMove), [bestMove(empty), bestMove(empty, null)]);
const unseeded = Array.from({ length: 40 }, () => chooseMove(empty, { level: "easy" }));
assert(empty.length === 1 || new Set(unseeded).size > 1);
assert(analyze(empty).best.includes(chooseMove(empty)));

Error.stackTraceLimit = 0; // Most boards are unreachable, and a trace costs more than an answer.
const answers = questions.map(([plain, first, seed]) => {
  const board = seed % 5 ? plain : plain.replaceAll("-", ".");
  const opener = first === "O" ? { first } : undefined;
  const choose = (level) => chooseMove(board, { level, seed: Number(seed), ...opener });
  const best = bestMove(board, opener);
  // Most boards have no move, and the levels take those in turn.
  const moves = [best, ...(best === null ? Array(3).fill(choose(LEVELS[seed % 3])) : LEVELS.map(choose))];
  assert(moves.every((move) => move === null || move >= 0));
  let analysis = "unreachable";
  try {
    analysis = JSON.stringify(analyze(board, opener));
  } catch (error) {
    assert(error instanceof RangeError);
  }
  return [...moves.map((move) => move ?? -1), analysis].join(" ");
});
console.log(answers.join("\n"));
