// The knights page. Its board is a position: a king and a list of knights, each [x, y].
import { boardToEdit, openEditor, refuse, setBoard } from "/editor.js";
import { byId, makeBoard } from "/site.js";

const EXAMPLE = { king: [4, 3], knights: [[2, 1], [1, 3], [3, 6], [5, 5], [6, 1]] };
const LIMIT = 1e9;
const OFFSETS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const holds = (squares, square) => squares.some((each) => same(each, square));
const isOutside = (square) => square.some((n) => Math.abs(n) > LIMIT);

// The king is always in the middle, and y grows upwards.
const squareAt = ([x, y], i) => [x + (i % 9) - 4, y + 4 - Math.floor(i / 9)];
const isWithin = (reach, king, square) => square.every((n, axis) => Math.abs(n - king[axis]) <= reach);
const inView = (king, square) => isWithin(4, king, square);

function choose(i) {
  const board = boardToEdit();
  if (!board) return;
  const { king, knights } = board;
  const square = squareAt(king, i);
  const others = knights.filter((knight) => !same(knight, square));
  const occupied = others.length < knights.length;
  if (same(square, king)) return;
  if (isOutside(square)) {
    refuse("No piece can stand there: coordinates end at \u00B11,000,000,000.");
  } else if (!byId("move-king").checked) {
    setBoard({ king, knights: occupied ? others : [...knights, square] });
  } else if (occupied && !isWithin(1, king, square)) {
    refuse("A knight stands there, and the king can take only one that is next to him.");
  } else {
    setBoard({ king: square, knights: others });
    cells[40].focus();
  }
}

const cells = makeBoard(byId("board"), (row, column) => {
  const cell = document.createElement("button");
  cell.type = "button";
  // A double click counts once: its second half would take back a knight, or move the king again.
  cell.addEventListener("click", (event) => event.detail > 1 || choose(9 * row + column));
  return cell;
});

/** A long coordinate is cut to its last digits. The hint gives it whole. */
function drawAxis(id, numbers) {
  const label = (n) => (`${n}`.length > 4 ? `\u2026${`${n}`.slice(-2)}` : n);
  byId(id).replaceChildren(...numbers.map((n) => Object.assign(document.createElement("span"), { textContent: label(n) })));
}

function drawBoard(board, answer) {
  drawAxis("xs", board ? OFFSETS.map((d) => board.king[0] + d) : []);
  drawAxis("ys", board ? OFFSETS.map((d) => board.king[1] - d) : []);
  const knights = board?.knights.filter((knight) => inView(board.king, knight));
  const marked = Object.entries(answer ? { attacked: answer.attacked, escape: answer.escapes, checker: answer.checkers } : {});
  cells.forEach((cell, i) => {
    const square = board && squareAt(board.king, i);
    const piece = !board ? "" : i === 40 ? "king" : holds(knights, square) ? "knight" : "";
    const marks = marked.filter(([, squares]) => holds(squares, square)).map(([mark]) => mark);
    if (square && isOutside(square)) marks.push("outside");
    cell.textContent = { king: "\u265A", knight: "\u265E" }[piece] ?? "";
    cell.className = marks.join(" ");
    cell.title = square?.join(", ") ?? "";
    cell.setAttribute("aria-label", board ? [cell.title, piece || "empty", ...marks].join(", ") : "No position");
  });
}

function hintOf({ king, knights }) {
  const unseen = new Set(knights.filter((knight) => !inView(king, knight)).map(String)).size;
  const count = unseen === 1 ? "1 knight is" : `${unseen ? unseen.toLocaleString("en") : "No"} knights are`;
  return `${count} out of view. Shown: [${squareAt(king, 72).join(", ")}] to [${squareAt(king, 8).join(", ")}].`;
}

function textOfLink(link) {
  if (!link.has("king") && !link.has("knights")) return JSON.stringify(EXAMPLE);
  // What is not a number is kept as written, for the user to mend.
  const pair = (words) => words.split(",").map((word) => (word.trim() && Number.isFinite(+word) ? +word : word));
  const knights = (link.get("knights") ?? "").split(";").filter(Boolean).map(pair);
  return JSON.stringify({ king: pair(link.get("king") ?? ""), knights });
}

byId("clear").addEventListener("click", () => {
  const board = boardToEdit();
  if (board) setBoard({ king: board.king, knights: [] });
});
byId("example").addEventListener("click", () => setBoard(EXAMPLE));
openEditor({
  route: "/page/knights",
  textOfLink,
  textOf: ({ king, knights }) => JSON.stringify({ king, knights }),
  linkOf: ({ king, knights }) => `king=${king}&knights=${knights.join(";")}`,
  hintOf,
  verdictOf: ({ status, verdict, reasons }) => ({ kind: status === "free" ? "good" : "bad", sentence: verdict, reasons }),
  drawBoard,
});
