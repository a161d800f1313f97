import { asker, byId, followLink, makeBoard, showVerdict } from "/site.js";

const EXAMPLE = { king: [4, 3], knights: [[2, 1], [1, 3], [3, 6], [5, 5], [6, 1]] };
const text = byId("text");
let position = EXAMPLE;

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const holds = (squares, square) => squares.some((each) => same(each, square));

// The king is always in the middle, and y grows upwards.
const squareAt = (i) => [position.king[0] + (i % 9) - 4, position.king[1] + 4 - Math.floor(i / 9)];

const cells = makeBoard(byId("board"), (row, column) => {
  const cell = document.createElement("button");
  cell.type = "button";
  cell.addEventListener("click", () => {
    const square = squareAt(9 * row + column);
    const others = position.knights.filter((knight) => !same(knight, square));
    if (byId("move-king").checked) {
      edit({ king: square, knights: others });
      cells[40].focus();
    } else if (!same(square, position.king)) {
      const removed = others.length < position.knights.length;
      edit({ king: position.king, knights: removed ? others : [...others, square] });
    }
  });
  return cell;
});

const check = asker("/page/knights", (answer) => {
  byId("board").classList.toggle("stale", !answer.status);
  if (!answer.status) {
    showVerdict("malformed", answer.failure ?? `Malformed, so not judged: ${answer.error}.`);
    return;
  }
  position = { king: answer.king, knights: answer.knights };
  cells.forEach((cell, i) => {
    const square = squareAt(i);
    const piece = i === 40 ? "king" : holds(position.knights, square) ? "knight" : "";
    const marks = Object.entries({ attacked: answer.attacked, escape: answer.escapes, checker: answer.checkers })
      .filter(([, squares]) => holds(squares, square))
      .map(([mark]) => mark);
    cell.textContent = { king: "\u265A", knight: "\u265E" }[piece] ?? "";
    cell.className = marks.join(" ");
    cell.title = square.join(", ");
    cell.setAttribute("aria-label", [cell.title, piece || "empty", ...marks].join(", "));
  });
  byId("range").textContent = `From [${squareAt(72).join(", ")}] at the bottom left to [${squareAt(8).join(", ")}].`;
  history.replaceState(null, "", `#king=${position.king}&knights=${position.knights.join(";")}`);
  showVerdict(answer.status === "free" ? "good" : "bad", answer.verdict, answer.reasons);
});

function edit(changed) {
  position = changed;
  text.value = JSON.stringify(changed);
  check(text.value);
}

text.addEventListener("input", () => check(text.value));
byId("clear").addEventListener("click", () => edit({ king: position.king, knights: [] }));
followLink((link) => {
  const pair = (words) => words.split(",").map((word) => (word.trim() ? Number(word) : null));
  const knights = (link.get("knights") ?? "").split(";").filter(Boolean).map(pair);
  text.value = JSON.stringify(link.has("king") ? { king: pair(link.get("king")), knights } : EXAMPLE);
  check(text.value);
});
