// What the declarations must allow, and what they must refuse.
import { type Analysis, type Level, type Verdict, analyze, bestMove, chooseMove, judge } from "ttt";

declare const console: { log(...words: unknown[]): void };

const level: Level = "hard";
const moves: (number | null)[] = ["X--XXOOO-"].map(bestMove);
moves.push(chooseMove("OX--OOX-X", { level, seed: 1, first: "O" }));
const game: Analysis = analyze("XX-OO-X-O");
if (game.status === "playing") moves.push(game.best[0], game.moves[1].plies);
const squares: ("X" | "O" | null)[] = Array(9).fill(null);
const { O } = judge((board) => board.indexOf("-"), { side: "O" });
if (chooseMove(squares, { side: "O", random: Math.random }) !== null) console.log(moves.join(" "), O.verdict);

export function ownBoards() {
  const marks = [1, -1, 0];
  chooseMove([1, 0, 0, 0, 0, 0, 0, 0, 0], { marks, side: -1, level });
  judge((cells) => cells.indexOf(0), { marks, side: -1 });
  judge((rows) => [0, rows[0].indexOf(0)], { marks, rows: true });
  judge((rows) => [0, rows[0].indexOf(null)], { rows: true, optimal: true });
  const plain: Verdict = judge(bestMove).X;
  const { X } = judge(bestMove, { optimal: true });
  return X.verdict === "imperfect" ? X.best : plain;
}

export function mistakes() {
  // @ts-expect-error
  bestMove("---------", { side: -1 });
  // @ts-expect-error
  judge((board: string) => board.indexOf("-"), { rows: true });
  // @ts-expect-error
  chooseMove("---------", { level: "medium" });
  // @ts-expect-error
  bestMove("---------").toFixed();
  // @ts-expect-error
  analyze("---------").best[0];
  // @ts-expect-error
  judge(bestMove, { side: "O" }).X;
}
