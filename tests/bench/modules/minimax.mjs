// What a program would have in place of ttt.mjs.
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

function search(cells, mover) {
  if (LINES.some(([a, b, c]) => cells[a] !== "-" && cells[a] === cells[b] && cells[a] === cells[c])) {
    return { value: -1, move: null };
  }
  let best = null;
  for (let move = 0; move < 9; move++) {
    if (cells[move] !== "-") continue;
    cells[move] = mover;
    const value = -search(cells, mover === "X" ? "O" : "X").value;
    cells[move] = "-";
    if (!best || value > best.value) best = { value, move };
  }
  return best ?? { value: 0, move: null };
}

export function chooseMove(board) {
  return search([...board], board.split("-").length % 2 ? "O" : "X").move;
}
