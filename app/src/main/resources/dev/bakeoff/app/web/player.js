// Plays recordings side by side. It needs pictures.js.

/** Back, step, play and scrub over positions 0 to `last`. */
function makeControls(last, show) {
  const bar = element("div", "controls");
  const [back, play, step] = ["Back", "Play", "Step"].map((name) => element("button", name.toLowerCase(), name));
  const scrub = Object.assign(element("input"), { type: "range", min: 0, max: last, value: 0 });
  const speed = element("select");
  speed.append(...[2, 10, 100].map((n) => new Option(`${n} steps a second`, n, false, n === 10)));
  scrub.setAttribute("aria-label", "Step");
  speed.setAttribute("aria-label", "Speed");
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

/** The variables in scope at a step, and the last value of every variable seen so far. */
function stateAt(steps, index) {
  const vars = Object.create(null);
  const kept = Object.create(null);
  for (const step of steps.slice(0, index + 1)) {
    for (const [name, value] of Object.entries(step.changes)) {
      if (value === null) delete vars[name];
      else vars[name] = kept[name] = value;
    }
  }
  return { vars, kept };
}

const shorten = (text, limit) => (text.length > limit ? `${text.slice(0, limit)}\u2026` : text);

function caption({ steps, sources, answer, cut }, index) {
  const ending = `${cut ?? ""} ${answer === null ? "The call never gave an answer." : `The answer: ${answer}.`}`;
  if (!steps.length) return `There is no source to step through. ${ending}`;
  const step = steps[index];
  const next = `Next: line ${step.line} of ${sources[step.source].name}.`;
  if (index === steps.length - 1) return ending;
  if (steps[index - 1]?.method !== step.method) return `Now in ${step.method}. ${next}`;
  const set = Object.entries(step.changes).filter(([, value]) => value !== null);
  const said = set.map(([name, value]) => (value.length > 24 ? `changed ${name}` : `set ${name} to ${value}`));
  return `Line ${steps[index - 1].line} ${said.join(" and ") || "changed no variable"}. ${next}`;
}

/** One strategy's half of the player. Returns its element and a function that shows a step. */
function makeSide(recording) {
  const { steps, sources } = recording;
  const side = element("div", "side");
  const [count, picture, words] = [element("p", "count soft"), element("div", "picture"), element("p", "caption")];
  const [source, variables] = [element("ol", "source"), element("dl", "variables")];
  source.tabIndex = 0;
  source.setAttribute("aria-label", `Source of ${recording.strategy}`);
  side.append(element("h2", "", recording.strategy), count, picture, words, source, variables);
  let shownSource = -1;
  const show = (position) => {
    const index = Math.min(position, steps.length - 1);
    count.textContent = `Step ${index + 1} of ${steps.length}${recording.cut ? `. ${recording.cut}` : ""}`;
    words.textContent = caption(recording, index);
    const { vars, kept } = stateAt(steps, index);
    picture.replaceChildren(...drawPicture(recording, vars, kept));
    if (index < 0) return;
    const step = steps[index];
    if (step.source !== shownSource) {
      shownSource = step.source;
      source.replaceChildren(...sources[step.source].text.split(/\r\n?|\n/).map((line) => element("li", "", line || " ")));
    }
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = source.children[step.line - 1];
    line?.setAttribute("aria-current", "step");
    source.scrollTop = (line?.offsetTop ?? 0) - source.clientHeight / 2;
    variables.replaceChildren(
      ...Object.entries(vars).flatMap(([name, value]) => {
        const changed = Object.hasOwn(step.changes, name) ? "changed" : "";
        return [element("dt", changed, name), element("dd", changed, shorten(value, 200))];
      }),
    );
  };
  return { side, show };
}

function mountPlayer(into, recordings) {
  const sides = recordings.map(makeSide);
  const show = (position) => sides.forEach((side) => side.show(position));
  const row = element("div", "sides");
  row.append(...sides.map(({ side }) => side));
  const last = Math.max(1, ...recordings.map(({ steps }) => steps.length)) - 1;
  into.className = "player";
  into.replaceChildren(element("p", "soft", `Input: ${shorten(recordings[0].input, 300)}`), makeControls(last, show), row);
  show(0);
}
