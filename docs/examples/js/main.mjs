import { bestMove } from "./ttt.mjs";

console.log(bestMove("X--XXOOO-"));
