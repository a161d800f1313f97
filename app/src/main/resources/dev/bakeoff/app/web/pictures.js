// Draws the state of the built-in strategies. A picture reads a variable only in the method that
// is named for it, and only from its complete `numbers`. Any other strategy gets the board alone.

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

const numbersOf = (text) => (text ? text.split(" ").map(BigInt) : []);
const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const nine = (make) => Array.from({ length: 9 }, (_, i) => make(i));
const inRuns = (list, length) => Array.from({ length: list.length / length }, (_, i) => list.slice(length * i, length * (i + 1)).map(Number));
const zip = (xs, ys) => xs.map((x, i) => [Number(x), Number(ys[i])]);
const unpack = (key) => [Number(key >> 32n), Number(BigInt.asIntN(32, key))];
const offsetsIn = (bits) => Array.from({ length: 49 }, (_, i) => i).filter((i) => (bits >> BigInt(i)) & 1n).map((i) => [Math.floor(i / 7) - 3, (i % 7) - 3]);
const listOf = (squares) => squares.map(([x, y]) => `[${x}, ${y}]`).join(", ") || "none";

/** The variables of the innermost call of one of these methods, each as a list of numbers. */
function callOf(stack, ...methods) {
  const frame = stack.findLast(({ method }) => methods.includes(method));
  return frame && Object.fromEntries([...frame.variables].map(([name, value]) => [name, numbersOf(value.numbers)]));
}

/** A variable that holds one small number, or undefined where it is out of scope. */
const one = (list) => (list?.length ? Number(list[0]) : undefined);

/** A call's variables, each as one number. */
const scalarsOf = (call) => Object.fromEntries(Object.entries(call).map(([name, list]) => [name, one(list)]));

const asSquares = (keys) => `squares: ${listOf(keys.map(unpack))}`;
const asWindow = ([bits]) => `knights, from the king: ${listOf(offsetsIn(bits))}`;

/** Variables whose own text is a packed number that says nothing to a reader. */
const UNPACKED = new Map([
  ["FastutilMarks.solve attacked", asSquares],
  ["EclipseMarks.solve attacked", asSquares],
  ["KingsProblem.index army", asSquares],
  ["KingsProblem.index near", asWindow],
  ["Neighbours.near near", asWindow],
  ["Window.status knights", asWindow],
]);

function textOf(method, name, { text, numbers }) {
  return numbers === null ? text : (UNPACKED.get(`${method.replace("a lambda in ", "")} ${name}`)?.(numbersOf(numbers)) ?? text);
}

function sudokuState(stack) {
  const digits = (has) => nine((i) => (has(i + 1) ? i + 1 : "\u00b7")).join("");
  const units = (has) => ["  rows      columns   boxes", ...nine((u) => [u, ...[0, 1, 2].map((kind) => digits((d) => has(kind, u, d)))].join(" "))];
  const { seen } = callOf(stack, "Bitmask.solve") ?? {};
  if (seen) return units((kind, unit, digit) => (seen[9 * kind + unit] >> BigInt(digit)) & 1n);
  const { inRow, inColumn, inBox } = callOf(stack, "UsedArrays.solve") ?? {};
  if (inBox) return units((kind, unit, digit) => [inRow, inColumn, inBox][kind][9 * unit + digit - 1]);
  const { counts } = callOf(stack, "ThreePassMap.repeats") ?? {};
  if (counts) return ["digit count", ...nine((i) => `  ${i + 1}     ${new Map(inRuns(counts, 2)).get(i + 1) ?? "\u00b7"}`)];
  const sums = callOf(stack, "Swar.isValid");
  if (!sums?.c8) return [];
  const counters = (sum) => nine((i) => (sum >> BigInt(4 * i + 4)) & 15n || "\u00b7").join("");
  return ["digit    123456789", ...nine((c) => `column ${c} ${counters(sums[`c${c}`][0])}`)];
}

function drawSudoku(cells, stack) {
  const { row, column } = callOf(stack, "Bitmask.solve", "UsedArrays.solve", "ThreePassMap.repeats") ?? {};
  const rowStart = one(callOf(stack, "Swar.isValid")?.i);
  const isHere = (r, c) => rowStart === 9 * r || (one(row) === r && one(column) === c);
  const board = drawBoard("sudoku", "The board, with a frame around what is being read", (r, c) =>
    element("span", isHere(r, c) ? "here" : "", `${cells[9 * r + c] || ""}`),
  );
  const state = sudokuState(stack);
  return state.length ? [board, element("pre", "state", state.join("\n"))] : [board];
}

/** The squares within four of the king. `marks` are striped, `kept` are ringed, and `here` is framed. */
function drawChess({ king, knights, marks = [], kept = [], here }) {
  return drawBoard("chess", "The squares around the king", (r, c) => {
    const isAt = (square) => square?.[0] === king[0] + c - 4 && square[1] === king[1] + 4 - r;
    const styles = [isAt(here) && "here", kept.some(isAt) && "escape", marks.some(isAt) && "attacked"];
    return element("span", styles.filter(Boolean).join(" "), isAt(king) ? "\u265A" : knights.some(isAt) ? "\u265E" : "");
  });
}

function storedSquares(stack) {
  const { attacks } = callOf(stack, "HashMapMarks.solve") ?? {};
  const { attacked } = callOf(stack, "FastutilMarks.solve", "EclipseMarks.solve") ?? {};
  const { marked } = callOf(stack, "Textbook.solve") ?? {};
  return attacks ? inRuns(attacks, 3) : marked ? inRuns(marked, 2) : attacked?.map(unpack);
}

/** What the innermost loop is at: a `knight` by its number, or a `square`. */
function focus(stack, [kingX, kingY]) {
  for (const frame of stack.toReversed()) {
    const { i, x, y, dx, dy } = scalarsOf(callOf([frame], frame.method));
    const beside = dy === undefined ? undefined : [kingX + dx, kingY + dy];
    switch (frame.method) {
      case "Window.status":
        return { square: i === undefined ? undefined : [kingX + Math.floor(i / 3) - 1, kingY + (i % 3) - 1] };
      case "Rules.status":
      case "KingsProblem.index":
        return beside || frame.method === "Rules.status" || frame.variables.has("statuses") ? { square: beside } : { knight: i };
      case "Neighbours.near":
        return { knight: i };
      case "Textbook.solve":
        return { knight: i, square: beside };
      case "HashMapMarks.solve":
      case "FastutilMarks.solve":
      case "EclipseMarks.solve":
        return y === undefined ? { knight: i } : { square: [x, y] };
    }
  }
  return {};
}

function drawKnights(king, knights, stack, heading = []) {
  const bits = callOf(stack, "Window.status")?.knights ?? callOf(stack, "Neighbours.near", "KingsProblem.index")?.near;
  const kept = bits && offsetsIn(bits[0]).map(([dx, dy]) => [king[0] + dx, king[1] + dy]);
  const marks = storedSquares(stack);
  const { knight, square } = focus(stack, king);
  const here = square ?? knights[knight];
  const legend = [...heading];
  if (marks) legend.push(`striped: ${countOf(marks.length, "square")} stored`);
  if (kept) legend.push(`ringed: ${countOf(kept.length, "knight")} kept`);
  if (here) {
    const inSight = Math.abs(here[0] - king[0]) <= 4 && Math.abs(here[1] - king[1]) <= 4;
    legend.push(`${inSight ? "framed" : "out of sight"}: ${square ? "square" : `knight ${knight + 1} of ${knights.length}, at`} ${listOf([here])}`);
  }
  return [drawChess({ king, knights, marks, kept, here }), element("p", "state", legend.join("\n"))];
}

/** How much of the army `scan` has read for its latest king. The loop that knows may be over. */
function knightsRead(stepsSoFar, all) {
  const { method, changes } = stepsSoFar.findLast(({ method, changes: { i } }) => (method === "Neighbours.near" ? i !== undefined : method === "KingsProblem.scan" && i)) ?? {};
  return method !== "Neighbours.near" ? 0 : changes.i ? +changes.i.text : all;
}

/** One king at a time, and a mark for each knight of the army. */
function drawKings([kingXs, kingYs, xs, ys], stack, stepsSoFar) {
  const [kings, knights] = [zip(kingXs, kingYs), zip(xs, ys)];
  const { i, statuses, army = [] } = callOf(stack, "KingsProblem.scan", "KingsProblem.index") ?? {};
  const current = statuses && one(i);
  const read = knightsRead(stepsSoFar, knights.length);
  const stored = callOf(stack, "KingsProblem.index") && new Set(army.map((key) => `${unpack(key)}`));
  const heading = [stored ? `army: ${countOf(stored.size, "square")} in the set` : `army: ${read} of ${knights.length} read for this king`];
  if (current !== undefined) heading.unshift(`king ${current + 1} of ${kings.length}`);
  const [board, legend] = drawKnights(kings[current ?? (stepsSoFar.some(({ method }) => method === "Window.status") ? kings.length - 1 : 0)], knights, stack, heading);
  const strip = element("span", "army");
  strip.append(...knights.slice(0, 400).map((at, k) => element("i", (stored ? stored.has(`${at}`) : k < read) ? "done" : "")));
  legend.append(strip);
  return [board, legend];
}

/** A bar for each number, with the classes that `styleAt` gives its place. */
function drawBars(numbers, styleAt = () => []) {
  const [least, most] = [Math.min(0, ...numbers), Math.max(1, ...numbers)];
  const bars = element("div", "bars");
  for (const [i, number] of numbers.entries()) {
    const bar = element("i", styleAt(i).filter(Boolean).join(" "));
    bar.style.height = `${4 + (96 * (number - least)) / (most - least)}%`;
    bar.title = number;
    if (numbers.length <= 16 && `${number}`.length <= 2) bar.dataset.label = number;
    bars.append(bar);
  }
  return bars;
}

const MAX_BARS = 100;

/** Where `quick` has its pivot: first at `from`, then on its way, and then at `split`. */
function pivotPlaces(stack, sources, { from, split }) {
  const frame = stack.findLast(({ method }) => method === "NaiveQuicksort.sort");
  if (!frame || split === undefined) return [];
  const swapLine = sources[frame.source].text.split("\n").findIndex((line) => line.includes("swap(a, from, split)")) + 1;
  return frame.line > swapLine ? [split] : frame.line === swapLine && frame !== stack.at(-1) ? [from, split] : [from];
}

/** The array as the innermost call has it, with the part that is being sorted in colour. */
function drawSorting(input, stack, sources) {
  if (input.length > MAX_BARS) return [];
  const { a, source, target } = callOf(stack, stack.at(-1)?.method) ?? {};
  const call = callOf(stack, "InsertionSort.solve", "MergeSort.sort", "NaiveQuicksort.sort", "ThreeWayQuicksort.sort") ?? {};
  const { i, from, to, at, moving, middle, left, right, pivot, split } = scalarsOf(call);
  const [start, end] = to !== undefined ? [from, to] : i !== undefined ? [0, i + 1] : [0, input.length];
  const pivots = pivotPlaces(stack, sources, { from, split });
  const row = (name, numbers, here) => [
    element("p", "state", name),
    drawBars(numbers.map(Number), (k) => [(k < start || k >= end) && "outside", pivots.includes(k) && "pivot", here.includes(k) && "here"]),
  ];
  const legend = [pivots.length && `striped: ${pivots.length > 1 ? "the pivot moves into place" : `the pivot, ${a[pivots[0]]}`}`, pivot !== undefined && `pivot: ${pivot}`, moving !== undefined && `in hand: ${moving}`];
  const here = at ?? i;
  const picture = element("div", "arrays");
  if (source) picture.append(...row(`source${right === undefined ? "" : "; framed: the next of each half"}`, source, [left < middle && left, right < to && right]));
  const framed = here === undefined ? "" : `; framed: index ${here}`;
  picture.append(...row([(target ? "target" : "a") + framed, ...legend].filter(Boolean).join("; "), target ?? a ?? input, [here]));
  return [picture];
}

/** `inputFields` holds the numbers of each field of the input. */
function drawPicture({ inputType, inputFields, sources }, stack, stepsSoFar) {
  const field = (name) => numbersOf(inputFields[name]);
  // Too large an input has no numbers.
  if (!Object.keys(inputFields).length) return [];
  switch (inputType) {
    case "dev.bakeoff.sudoku.Board":
      return drawSudoku(field("cells"), stack);
    case "dev.bakeoff.knights.Position":
      return drawKnights([one(field("kingX")), one(field("kingY"))], zip(field("xs"), field("ys")), stack);
    case "dev.bakeoff.knights.KingsProblem$Kings":
      return drawKings(["kingXs", "kingYs", "xs", "ys"].map(field), stack, stepsSoFar);
    case "[I":
      return drawSorting(field("elements"), stack, sources);
    default:
      return [];
  }
}
