import { asker, byId, followLink, makeBoard, showVerdict } from "/site.js";

const EXAMPLE = "..8.4..6.4..7..1...6...3..5.1...7..28..2.1..62..9...3.9..4...1...5..9..3.7..5.2..";
const text = byId("text");

const cells = makeBoard(byId("board"), (row, column) => {
  const cell = document.createElement("input");
  cell.inputMode = "numeric";
  cell.autocomplete = "off";
  cell.setAttribute("aria-label", `Row ${row + 1}, column ${column + 1}`);
  cell.addEventListener("focus", () => cell.select());
  cell.addEventListener("input", (event) => {
    // The key just typed replaces the digit, wherever the caret stood.
    const typed = (event.data ?? cell.value).slice(-1);
    cell.value = /[1-9]/.test(typed) ? typed : /[0. ]|^$/.test(typed) ? "" : cell.dataset.was ?? "";
    cell.dataset.was = cell.value;
    cell.select();
    load(cells.map((each) => each.value || ".").join(""));
  });
  cell.addEventListener("paste", (event) => {
    const pasted = event.clipboardData.getData("text");
    if (pasted.trim().length < 2) return;
    event.preventDefault();
    text.value = pasted;
    check(pasted);
  });
  return cell;
});

const check = asker("/page/sudoku", (answer) => {
  byId("board").classList.toggle("stale", !answer.cells);
  const clashing = new Set(
    (answer.violations ?? []).flatMap((v) => v.cells.map((c) => 9 * (c.row - 1) + c.column - 1)),
  );
  cells.forEach((cell, i) => cell.setAttribute("aria-invalid", clashing.has(i)));
  if (!answer.cells) {
    showVerdict("malformed", answer.failure ?? `Malformed, so not judged: ${answer.error}.`);
    return;
  }
  cells.forEach((cell, i) => {
    const digit = answer.cells[i].replace(".", "");
    if (cell.value !== digit) cell.value = digit;
    cell.dataset.was = digit;
  });
  history.replaceState(null, "", `#board=${answer.cells}`);
  const count = answer.violations.length;
  const sentence = answer.valid
    ? "Valid: no digit repeats."
    : `Invalid: ${count} ${count === 1 ? "violation" : "violations"}.`;
  showVerdict(answer.valid ? "good" : "bad", sentence, [...answer.reasons, ...answer.notes]);
});

function load(line) {
  text.value = line.length === 81 ? line.match(/.{9}/gs).join("\n") : line;
  check(text.value);
}

text.addEventListener("input", () => check(text.value));
byId("clear").addEventListener("click", () => load(".".repeat(81)));
byId("example").addEventListener("click", () => load(EXAMPLE));
followLink((link) => load(link.get("board") ?? EXAMPLE));
