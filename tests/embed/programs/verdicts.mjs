// Judges the players of verdicts_test.cpp.
import { readFileSync } from "node:fs";
import { judge } from "./ttt.mjs";

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [side, optimal, ...rows] = line.split(" ");
  const moves = new Map(rows.flatMap((board, i) => (i % 2 ? [] : [[board, [...rows[i + 1]]]])));
  const found = judge((board) => Number(moves.get(board).pop()), { side, tries: 2, ...(optimal === "optimal" && { optimal: true }) })[side];
  const asked = [...moves.values()].filter((cells) => cells.length === 0).length;
  const mistake = found.best ? [found.board, " ", found.move, " ", ...found.best] : [];
  console.log(`${found.verdict} ${asked} ${(found.game ?? mistake).join("")}`);
}
