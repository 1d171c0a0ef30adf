// The boards and options that a JavaScript program has, against the plain board.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import * as module from "./ttt.mjs";

Error.stackTraceLimit = 1; // Most boards are unreachable, and a trace costs more than an answer.
const EMPTY = "-".repeat(9);
const page = {};
runInNewContext(readFileSync("ttt.js", "utf8"), page);
assert.deepEqual(Object.keys(page), ["ttt"]);
assert.equal(page.ttt.bestMove("X--XXOOO-"), 8);

for (const ttt of [module, createRequire(import.meta.url)("./ttt.js")]) {
  const { analyze, bestMove, chooseMove, judge } = ttt;
  assert.deepEqual(Object.keys(ttt), ["analyze", "bestMove", "chooseMove", "judge"]);
  const analysisOf = (board, options) => {
    try {
      return analyze(board, options);
    } catch (error) {
      return assert(error instanceof RangeError);
    }
  };
  for (let code = 0; code < 3 ** 9; code += ttt === module ? 1 : 7) {
    const digits = [...code.toString(3).padStart(9, "0")].map(Number);
    const plain = digits.map((digit) => "-XO"[digit]).join("");
    const byOpener = ["X", "O"].map((first) => analysisOf(plain, { first }));
    for (const side of ["X", "O"]) {
      const fitting = byOpener.find((found) => found && (found.to_move ?? side) === side);
      assert.deepEqual(analysisOf(plain, { side }), fitting, plain + side);
      if (fitting) assert((fitting.best ?? [null]).includes(bestMove(plain, { side })));
      else assert.throws(() => bestMove(plain, { side }), /too many marks|went on/);
    }
    if (code % 23) continue;
    const nulls = digits.map((digit) => [null, "X", "O"][digit]);
    const rows = [nulls.slice(0, 3), plain.slice(3, 6), nulls.slice(6).map((mark) => mark ?? "")];
    const numbered = [nulls.map((mark, cell) => mark ?? cell), nulls.map((mark, cell) => mark ?? `${cell + 1}`)];
    for (const board of [plain.toLowerCase().replaceAll("-", " "), nulls, nulls.values(), rows, ...numbered]) {
      assert.deepEqual(analysisOf(board), byOpener[0]);
    }
    assert.deepEqual(analysisOf(Int8Array.from(digits), { marks: [1, 2, 0] }), byOpener[0]);
    const fromZero = digits.map((digit) => [null, 0, 1][digit]);
    for (const option of ["side", "first"]) {
      for (const own of [0, 1]) {
        assert.deepEqual(analysisOf(fromZero, { marks: [0, 1, null], [option]: own }), analysisOf(plain, { [option]: "XO"[own] }));
      }
    }
  }

  assert([0, 2, 6, 8].includes(chooseMove("----O----", { side: "X" })));
  assert.equal(bestMove(Array(9)), bestMove(EMPTY));
  for (const call of [bestMove, analyze, chooseMove]) {
    assert.throws(() => call(Array(9).fill(0)), /marks/);
    for (const board of ["X1-------", "X12XXOOO9", ["X", true, 2, 3, 4, 5, 6, 7, 8], [1, 0, 2, 3, 4, 5, 6, 7, 8]]) {
      assert.throws(() => call(board), /marks/);
    }
    assert.throws(() => call([...Array(9).keys()], { marks: [0, 1, null] }), /not 2 at 2/);
    assert.throws(() => call(Array(8)), /9 cells, or 3 rows of 3, not 8/);
    assert.throws(() => call([Array(9).fill("")]), /not 1 of 9: \[\["",/);
    assert.throws(() => call({ cells: [] }), /not 0: {"cells":\[\]}/);
    assert.throws(() => call(Array(9).fill({ mark: "X" })), /not {"mark":"X"} at 0/);
    assert.throws(() => call(Array(9).fill(1n)), /^RangeError: .* not 1 at 0/);
    assert.throws(() => call(Array(9).fill(0), { marks: [1, -1, 0], side: 0 }), /side is .* not 0/);
    assert.throws(() => call(["X--", "--", "----"]), /a row of 2/);
    assert.throws(() => call(EMPTY, { marks: [1, 1, 0] }), /three different/);
    assert.throws(() => call(EMPTY, { side: "O", first: "X" }), /first is/);
  }

  const games = (start) => Array.from({ length: 50 }, () => chooseMove(EMPTY, { random: () => start++ / 99 }));
  assert.deepEqual(games(0), games(0));
  assert(new Set(games(0)).size > 5);
  assert.throws(() => chooseMove(EMPTY, { seed: Math.random }), /as random/);

  const unbeaten = { verdict: "unbeaten" };
  assert.deepEqual(judge((board) => [Math.floor(bestMove(board) / 3), bestMove(board) % 3]), { X: unbeaten, O: unbeaten });
  assert.deepEqual(judge((board) => bestMove(board, { first: "O" }), { first: "O", side: "O" }), { O: unbeaten });
  for (const [player, error] of [
    [() => 0, "0 is taken"],
    [() => [0, 3], "0,3 is no cell of the board"],
    [() => [4], "[4] is no cell of the board"],
    [() => ({ row: 1, column: 1 }), '{"row":1,"column":1} is no cell of the board'],
    [async () => 4, "[object Promise] is no cell of the board"],
    [() => { throw new TypeError("oops"); }, "TypeError: oops"],
  ]) {
    assert.deepEqual(judge(player, { side: "O" }), { O: { verdict: "failed", board: "X--------", error } });
  }

  // A player that is slow on the empty board, by a clock that nothing else moves.
  const askedOnTheEmptyBoard = (millisecondsEach, slipsAt, options) => {
    let asked = 0;
    Date.now = () => millisecondsEach * asked;
    const player = (board) => ((asked += board === EMPTY) === slipsAt ? board.indexOf("-") : bestMove(board));
    return `${judge(player, { side: "X", ...options }).X.verdict} ${asked}`;
  };
  assert.equal(askedOnTheEmptyBoard(0), "unbeaten 30");
  assert.equal(askedOnTheEmptyBoard(0, 29), "beaten 29");
  assert.equal(askedOnTheEmptyBoard(300), "unbeaten 5");
  assert.equal(askedOnTheEmptyBoard(0, 2, { tries: 1 }), "unbeaten 1");
  assert.equal(askedOnTheEmptyBoard(9000, 0, { tries: 40 }), "unbeaten 40");

  for (const [call, given] of [[bestMove, EMPTY], [analyze, EMPTY], [chooseMove, EMPTY], [judge, bestMove]]) {
    assert.throws(() => call(given, { difficulty: "easy" }), /^RangeError: options are { first, .* }, not "difficulty"$/);
    assert.throws(() => call(given, call === chooseMove ? { tries: 2 } : { level: "easy" }), /not "(tries|level)"$/);
    for (const options of ["X", "easy", true, Math.random, [1, -1, 0]]) assert.throws(() => call(given, options), /options are/);
  }
  assert.throws(() => chooseMove(EMPTY, 1), /options are .*, not 1$/);

  for (const [options, firstBoard] of [
    [{ marks: [0, 1, null], side: 1 }, [0, ...Array(8).fill(null)]],
    [{ marks: [1, -1, 0], rows: true, side: -1 }, [[1, 0, 0], [0, 0, 0], [0, 0, 0]]],
    [{ rows: true, side: "O" }, [["X", null, null], [null, null, null], [null, null, null]]],
  ]) {
    const given = [];
    const spoiler = (board) => {
      given.push(JSON.parse(JSON.stringify(board)));
      return bestMove(board.splice(0), { marks: options.marks });
    };
    assert.deepEqual(judge(spoiler, { ...options, tries: 2 }), { O: unbeaten });
    assert.deepEqual(given.slice(0, 2), [firstBoard, firstBoard]);
  }
  assert.deepEqual(judge(() => 0, { marks: [0, 1, null], side: 0 }), { X: { verdict: "failed", board: "XO-------", error: "0 is taken" } });
  assert.throws(() => judge(bestMove, { marks: [1, 1, 0] }), /three different/);
}
console.log("fits");
