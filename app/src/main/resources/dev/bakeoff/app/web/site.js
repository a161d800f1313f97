// What the pages share.

export const byId = (id) => document.getElementById(id);

/** Fills a 9x9 board with cells. It is one stop for Tab, and the arrow keys move within it. */
export function makeBoard(board, makeCell) {
  const cells = Array.from({ length: 81 }, (_, i) => makeCell(Math.floor(i / 9), i % 9));
  const steps = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  cells.forEach((cell, i) => {
    cell.tabIndex = i === 0 ? 0 : -1;
    cell.addEventListener("focus", () => cells.forEach((c) => (c.tabIndex = c === cell ? 0 : -1)));
    cell.addEventListener("keydown", (event) => {
      const step = steps[event.key];
      // Alt and an arrow is Back or Forward.
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const within = (n) => Math.max(0, Math.min(8, n));
      cells[9 * within(Math.floor(i / 9) + step[0]) + within((i % 9) + step[1])].focus();
    });
  });
  board.replaceChildren(...cells);
  return cells;
}
