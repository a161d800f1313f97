// What the pages share.

export const byId = (id) => document.getElementById(id);

/** Returns a function that posts to a route and passes on only the answer to its latest call. */
export function asker(route, onAnswer) {
  let latest = 0;
  return async (body) => {
    const mine = ++latest;
    let answer;
    try {
      const response = await fetch(route, { method: "POST", body });
      answer = await response.json();
      if (!response.ok) answer = { error: answer.detail };
    } catch {
      answer = { failure: "The server did not answer. Is bakeoff serve still running?" };
    }
    if (mine === latest) onAnswer(answer);
  };
}

export function showVerdict(kind, sentence, reasons = []) {
  byId("verdict").className = kind;
  byId("verdict").textContent = sentence;
  byId("reasons").replaceChildren(
    ...reasons.map((reason) => Object.assign(document.createElement("li"), { textContent: reason })),
  );
}

/** Fills a 9x9 board with cells. It is one stop for Tab, and the arrow keys move within it. */
export function makeBoard(board, makeCell) {
  const cells = Array.from({ length: 81 }, (_, i) => makeCell(Math.floor(i / 9), i % 9));
  const steps = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  cells.forEach((cell, i) => {
    cell.tabIndex = i === 0 ? 0 : -1;
    cell.addEventListener("focus", () => cells.forEach((c) => (c.tabIndex = c === cell ? 0 : -1)));
    cell.addEventListener("keydown", (event) => {
      const step = steps[event.key];
      if (!step) return;
      event.preventDefault();
      const within = (n) => Math.max(0, Math.min(8, n));
      cells[9 * within(Math.floor(i / 9) + step[0]) + within((i % 9) + step[1])].focus();
    });
  });
  board.replaceChildren(...cells);
  return cells;
}

/** Calls back with what the link holds, now and whenever it is changed by hand. */
export function followLink(load) {
  const read = () => load(new URLSearchParams(location.hash.slice(1)));
  addEventListener("hashchange", read);
  read();
}
