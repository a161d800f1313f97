// Draws the state of a Sudoku or knights strategy from its recorded variables. A variable that is
// not recognised is simply not drawn, so any strategy gets at least the board.

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function drawBoard(kind, label, cellAt) {
  const board = element("div", `board ${kind}`);
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", label);
  for (let i = 0; i < 81; i++) board.append(cellAt(Math.floor(i / 9), i % 9));
  return board;
}

const numbersIn = (text = "") => (text.match(/-?\d+/g) ?? []).map(BigInt);
const nine = (make) => Array.from({ length: 9 }, (_, i) => make(i));
const digitsWhere = (has) => nine((i) => (has(i + 1) ? i + 1 : "\u00b7")).join("");

function sudokuState(vars) {
  const units = (has) =>
    ["  rows      columns   boxes", ...nine((u) => [u, ...[0, 1, 2].map((kind) => digitsWhere((d) => has(kind, u, d)))].join(" "))];
  if (vars.seen && numbersIn(vars.seen).length === 27) {
    const masks = numbersIn(vars.seen);
    return units((kind, unit, digit) => (masks[9 * kind + unit] >> BigInt(digit)) & 1n);
  }
  if (vars.inRow && vars.inColumn && vars.inBox) {
    const ticks = [vars.inRow, vars.inColumn, vars.inBox].map((text) => text.match(/true|false/g) ?? []);
    return units((kind, unit, digit) => ticks[kind][9 * unit + digit - 1] === "true");
  }
  if (vars.counts) {
    const counts = new Map([...vars.counts.matchAll(/(\d)=(\d+)/g)].map((m) => [+m[1], m[2]]));
    return ["digit count", ...nine((i) => `  ${i + 1}     ${counts.get(i + 1) ?? "\u00b7"}`)];
  }
  if (vars.c8) {
    const counters = (sum) => nine((i) => (BigInt(sum) >> BigInt(4 * i + 4)) & 15n || "\u00b7").join("");
    return ["digit    123456789", ...nine((c) => `column ${c} ${counters(vars[`c${c}`] ?? 0)}`)];
  }
  return [];
}

function drawSudoku(cells, vars) {
  const row = vars.row ?? vars.r ?? (vars.c8 && vars.i < 81 ? vars.i / 9 : undefined);
  const column = vars.c8 ? undefined : vars.column ?? vars.col ?? vars.c;
  const board = drawBoard("sudoku", `The board, at row ${row ?? "none"}, column ${column ?? "none"}`, (r, c) => {
    const here = row !== undefined && +row === r && (column === undefined ? vars.c8 : +column === c);
    return element("span", here ? "here" : "", cells[9 * r + c].replace(".", ""));
  });
  const state = sudokuState(vars);
  return state.length ? [board, element("pre", "state", state.join("\n"))] : [board];
}

/** `kept` holds the last value of each variable, so that marks outlast a call to a helper. */
function drawKnights(position, vars = {}, kept = {}) {
  const pairs = (text = "") => [...text.matchAll(/\[(-?\d+), (-?\d+)\]/g)].map((m) => [+m[1], +m[2]]);
  const [king, ...knights] = pairs(position);
  const unpack = (key) => [Number(key >> 32n), Number(BigInt.asIntN(32, key))];
  const marks = [...pairs(kept.attacks ?? kept.marked), ...numbersIn(kept.attacked).map(unpack)];
  const window = BigInt(/^-?\d+$/.test(kept.near) ? kept.near : 0);
  const current = vars.x !== undefined && vars.y !== undefined ? [+vars.x, +vars.y] : vars.kingX ? undefined : knights[vars.i];
  const board = drawBoard("chess", `The squares around the king; ${marks.length} are marked`, (r, c) => {
    const [dx, dy] = [c - 4, 4 - r];
    const isHere = (square) => square?.[0] === king[0] + dx && square[1] === king[1] + dy;
    const inWindow = Math.abs(dx) < 4 && Math.abs(dy) < 4 && (window >> BigInt(7 * (dx + 3) + dy + 3)) & 1n;
    const style = isHere(current) ? "here" : inWindow ? "escape" : marks.some(isHere) ? "attacked" : "";
    return element("span", style, isHere(king) ? "\u265A" : knights.some(isHere) ? "\u265E" : "");
  });
  const kept49 = [...window.toString(2)].filter((bit) => bit === "1").length;
  const legend = kept.near !== undefined ? `ringed: ${kept49} kept,\nas bits of a long` : `striped: ${marks.length}\nsquares stored`;
  return Object.keys(kept).length ? [board, element("pre", "state", legend)] : [board];
}

function drawPicture(recording, vars, kept) {
  if (recording.inputType === "dev.bakeoff.sudoku.Board") return drawSudoku(recording.input, vars.digit === undefined || vars.row ? vars : kept);
  if (recording.inputType === "dev.bakeoff.knights.Position") return drawKnights(recording.input, vars, kept);
  return [];
}
