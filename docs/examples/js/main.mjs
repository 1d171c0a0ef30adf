import { analyze, bestMove, chooseMove } from "./ttt.mjs";

console.log(bestMove("X--XXOOO-")); // 8
console.log(chooseMove("OX--OOX-X", { level: "hard", first: "O" })); // 3
console.log(analyze("XXXOO----")); // { board: 'XXXOO----', status: 'x-won', line: [ 0, 1, 2 ] }
