// Plays recordings side by side. It needs pictures.js.

/** In characters. */
const SHORT_VALUE = 24;

/** Back, step, play and scrub over positions 0 to `last`. */
function makeControls(last, show) {
  const bar = element("div", "controls");
  const [back, play, step] = ["Back", "Play", "Step"].map((name) => element("button", name.toLowerCase(), name));
  const scrub = Object.assign(element("input"), { type: "range", min: 0, max: last, value: 0 });
  const speed = element("select");
  speed.append(...[2, 10, 100].map((n) => new Option(`${n} a second`, n, false, n === 10)));
  scrub.setAttribute("aria-label", "Step");
  speed.setAttribute("aria-label", "Steps a second");
  let timer;
  const pause = () => {
    timer = clearTimeout(timer);
    play.textContent = "Play";
  };
  const go = (to) => {
    scrub.value = to;
    show(+scrub.value);
  };
  const tick = () => {
    go(+scrub.value + 1);
    if (+scrub.value === last || !bar.isConnected) pause();
    else timer = setTimeout(tick, 1000 / speed.value);
  };
  for (const [control, event, by] of [[back, "click", -1], [step, "click", 1], [scrub, "input", 0]]) {
    control.addEventListener(event, () => {
      pause();
      go(+scrub.value + by);
    });
  }
  play.addEventListener("click", () => {
    if (timer) return pause();
    if (+scrub.value === last) scrub.value = 0;
    play.textContent = "Pause";
    tick();
  });
  bar.append(back, play, step, scrub, speed);
  return bar;
}

/** The calls that are under way at the last of these steps, outermost first, each with its line and its variables. */
function stackAfter(steps) {
  const stack = [];
  for (const { depth, method, line, source, begins, changes } of steps) {
    while (stack.at(-1)?.depth > (begins ? depth - 1 : depth)) stack.pop();
    if (begins) stack.push({ depth, method, variables: new Map() });
    Object.assign(stack.at(-1), { line, source });
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) stack.at(-1).variables.delete(name);
      else stack.at(-1).variables.set(name, value);
    }
  }
  return stack;
}

const lengthOf = ({ steps, cut }) => `${cut ? "more than " : ""}${countOf(steps.length, "step")}`;

/** A bare "true" could be read as "valid" or as "a digit repeats". */
const SUDOKU_ANSWERS = { true: ", which means valid: no digit repeats", false: ", which means not valid: a digit repeats" };

function caption({ inputType, steps, sources, answer, cut }, index) {
  const meaning = (inputType === "dev.bakeoff.sudoku.Board" && SUDOKU_ANSWERS[answer]) || "";
  const ending = `${cut ?? ""} ${answer === null ? "The call never gave an answer." : `The answer: ${answer}${meaning}.`}`;
  if (!steps.length) return `There is no source to step through. ${ending}`;
  if (index === steps.length - 1) return cut ? ending : `Line ${steps[index].line} is the last to run.${ending}`;
  const [before, step] = [steps[index - 1], steps[index]];
  const next = `Next: line ${step.line} of ${sources[step.source].name}.`;
  if (step.begins) return `Now in ${step.method}. ${next}`;
  if (before.depth !== step.depth) return `Back in ${step.method}. ${next}`;
  const set = Object.entries(step.changes).filter(([, value]) => value !== null);
  const said = set.map(([name, value]) => {
    const text = textOf(step.method, name, value);
    return text.length > SHORT_VALUE ? `changed ${name}` : `set ${name} to ${text}`;
  });
  return `Line ${before.line} ${said.join(" and ") || "changed none of these variables"}. ${next}`;
}

/** Short values come first, so that they need no scrolling; then the long ones that have just changed, and the longest last. */
function drawVariables({ method, variables }, changes) {
  const all = [...variables].map(([name, value]) => ({ name, text: textOf(method, name, value), changed: Object.hasOwn(changes, name) }));
  const rank = ({ text, changed }) => (text.length <= SHORT_VALUE ? 0 : changed ? 1 : 2);
  all.sort((a, b) => rank(a) - rank(b) || (rank(a) && a.text.length - b.text.length));
  return all.map(({ name, text, changed }) => {
    const pair = element("div", changed ? "changed" : "");
    pair.append(element("dt", "", name), element("dd", "", text));
    return pair;
  });
}

/** One strategy's half of the player. Returns its element and a function that shows a step. */
function makeSide(recording) {
  const { steps, sources } = recording;
  const side = element("div", "side");
  const [count, picture, words] = [element("p", "count soft"), element("div", "picture"), element("p", "caption")];
  const [source, variables] = [element("ol", "source"), element("dl", "variables")];
  source.tabIndex = variables.tabIndex = 0;
  source.setAttribute("aria-label", `Source of ${recording.strategy}`);
  side.append(element("h2", "", recording.strategy), count, words, picture, source, variables);
  const centreLine = () => {
    const line = source.querySelector("[aria-current]");
    source.scrollTop = line ? line.offsetTop - (source.clientHeight - line.offsetHeight) / 2 : 0;
  };
  // Lines wrap anew when a phone is turned.
  new ResizeObserver(centreLine).observe(source);
  let shownSource = -1;
  const show = (position) => {
    const index = Math.min(position, steps.length - 1);
    count.textContent = `Step ${(index + 1).toLocaleString("en")} of ${steps.length.toLocaleString("en")}${recording.cut ? ", cut short" : ""}`;
    words.textContent = caption(recording, index);
    const stepsSoFar = steps.slice(0, index + 1);
    const stack = stackAfter(stepsSoFar);
    picture.replaceChildren(...drawPicture(recording, stack, stepsSoFar));
    if (index < 0) return;
    const step = steps[index];
    if (step.source !== shownSource) {
      shownSource = step.source;
      source.replaceChildren(...sources[step.source].text.split(/\r\n?|\n/).map((line) => element("li", "", line || " ")));
    }
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    source.children[step.line - 1]?.setAttribute("aria-current", "step");
    centreLine();
    variables.replaceChildren(...drawVariables(stack.at(-1), step.changes));
    variables.scrollTop = 0;
  };
  return { side, show };
}

function mountPlayer(into, recordings) {
  const sides = recordings.map(makeSide);
  const show = (position) => sides.forEach((side) => side.show(position));
  const row = element("div", "sides");
  row.append(...sides.map(({ side }) => side));
  const last = Math.max(1, ...recordings.map(({ steps }) => steps.length)) - 1;
  const input = element("details", "input");
  input.append(element("summary", "", "The input"), element("pre", "", recordings[0].input));
  into.className = "player";
  into.replaceChildren(makeControls(last, show), row, input);
  show(0);
}
