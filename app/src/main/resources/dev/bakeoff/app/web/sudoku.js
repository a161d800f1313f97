// The Sudoku page. Its board is 81 strings: a digit, "." for empty, or whatever else was pasted there.
import { boardToEdit, openEditor, refuse, setBoard, setText } from "/editor.js";
import { byId, makeBoard } from "/site.js";

const EXAMPLE = [..."..8.4..6.4..7..1...6...3..5.1...7..28..2.1..62..9...3.9..4...1...5..9..3.7..5.2.."];

const isCell = (symbol) => /^[1-9.]$/.test(symbol);

function textOf(board) {
  const gap = board.some((symbol) => [...symbol].length > 1) ? " " : "";
  return Array.from({ length: 9 }, (_, row) => board.slice(9 * row, 9 * row + 9).join(gap)).join("\n");
}

/**
 * What the last key did, until the focus is moved by hand: it `filled` a cell, or was `refused`.
 * Backspace takes back that key, and not the digit that the focus has moved on to.
 */
let lastKey = {};

/** Fills cells from `start` on, and then puts the focus on cell `next`. */
function fill(start, symbols, next) {
  const board = boardToEdit();
  if (!board) return;
  setBoard(board.map((symbol, i) => symbols[i - start] ?? symbol));
  const cell = cells[Math.min(next, 80)];
  cell.focus();
  cell.select();
  lastKey = next > start ? { filled: next - 1 } : {};
}

function refuseKey(notice) {
  refuse(notice);
  lastKey = { ...lastKey, refused: true };
}

function backspace(i) {
  if (lastKey.refused) {
    lastKey = { filled: lastKey.filled };
    refuse("");
  } else {
    const target = lastKey.filled ?? (cells[i].value ? i : Math.max(0, i - 1));
    fill(target, ["."], target);
  }
}

/** The cells of a key press or a pasted line. A spreadsheet leaves the field of an empty cell empty. */
function symbolsOf(line) {
  const fields = line.length > 1 && /[\t,;]/.test(line) ? line.split(/[\t,;]/) : [...(line.replace(/[\s|]/g, "") || line)];
  return fields.map((field) => field.trim().replace(/^0?$/, "."));
}

/** Up to a row of cells goes in at the focus. Anything longer is a board. */
function enter(start, words) {
  // An input method may give digits of full width.
  const line = words.normalize("NFKC").replace(/[\r\n]+$/, "");
  const symbols = symbolsOf(line);
  if (line.includes("\n") || symbols.length > 9 || symbols.join("").length >= 81) setText(words);
  else if (!symbols.every(isCell)) refuseKey("A cell takes 1 to 9, or 0 to empty it.");
  else if (lastKey.filled === 80) refuseKey("That was the last cell. Choose one to change it.");
  else if (start + symbols.length > 81) refuseKey(`Those ${symbols.length} cells would run past the end of the board.`);
  else fill(start, symbols, start + symbols.length);
}

const cells = makeBoard(byId("board"), (row, column) => {
  const i = 9 * row + column;
  const cell = document.createElement("input");
  cell.inputMode = "numeric";
  cell.autocomplete = "off";
  cell.setAttribute("aria-label", `Row ${row + 1}, column ${column + 1}`);
  cell.addEventListener("focus", () => {
    lastKey = {};
    cell.select();
  });
  cell.addEventListener("pointerdown", () => (lastKey = {}));
  // An input method reports its text at every change and again at its end. Only the end counts.
  cell.addEventListener("compositionend", (event) => (event.data ? enter(i, event.data) : refuse("")));
  cell.addEventListener("input", (event) => {
    if (event.isComposing || /Composition/.test(event.inputType)) return;
    // The key just typed replaces the digit, wherever the caret stood.
    if (event.inputType?.startsWith("delete")) fill(i, ["."], i);
    else enter(i, event.data ?? cell.value);
  });
  cell.addEventListener("keydown", (event) => {
    if (event.key !== "Backspace" && event.key !== "Delete") return;
    event.preventDefault();
    if (event.key === "Backspace") backspace(i);
    else fill(i, ["."], i);
  });
  cell.addEventListener("paste", (event) => {
    event.preventDefault();
    const pasted = event.clipboardData.getData("text");
    if (pasted) enter(i, pasted);
  });
  return cell;
});

function drawBoard(board, answer) {
  const clashing = new Set(answer?.violations.flatMap((v) => v.cells.map((c) => 9 * (c.row - 1) + c.column - 1)));
  cells.forEach((cell, i) => {
    const symbol = board?.[i] ?? ".";
    const shown = symbol === "." ? "" : symbol;
    if (cell.value !== shown) cell.value = shown;
    cell.classList.toggle("unreadable", !isCell(symbol));
    cell.setAttribute("aria-invalid", clashing.has(i) || !isCell(symbol));
  });
}

function verdictOf({ valid, violations: { length }, reasons, notes }) {
  const sentence = valid ? "Valid: no digit repeats." : `Invalid: ${length} ${length === 1 ? "violation" : "violations"}.`;
  return { kind: valid ? "good" : "bad", sentence, reasons: [...reasons, ...notes] };
}

function textOfLink(link) {
  const line = link.get("board") ?? EXAMPLE.join("");
  return /^\S{81}$/u.test(line) ? textOf([...line]) : line;
}

// A whole board takes the place of the text, since two boards in a row are none.
byId("text").addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  if ((pasted.match(/[\d.]/g) ?? []).length < 81) return;
  event.preventDefault();
  setText(pasted);
});
byId("clear").addEventListener("click", () => setBoard(Array(81).fill(".")));
byId("example").addEventListener("click", () => setBoard(EXAMPLE));
openEditor({
  route: "/page/sudoku",
  textOfLink,
  textOf,
  linkOf: (board) => (board.every(isCell) ? `board=${board.join("")}` : null),
  hintOf: (board) =>
    board.every(isCell)
      ? "Type or paste into any cell. 0 or Space empties it."
      : "A cell with a dotted frame is not a digit. Type over it, here or in the text.",
  verdictOf,
  drawBoard,
});
