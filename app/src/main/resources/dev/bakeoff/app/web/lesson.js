// The parts that every lesson has: questions, and a player for the student's own input.
import { judgedInput } from "/editor.js";
import { numbersToSort } from "/numbers.js";
import { byId } from "/site.js";

/** Says whether a question's guess was right, given the value of the choice that is. */
function mark(result, right) {
  const form = result.previousElementSibling;
  const words = (input) => input.parentElement.textContent.trim();
  const guess = form.querySelector(":checked");
  const said = `You said "${words(guess)}".`;
  const verdict =
    guess.value === right
      ? element("p", "guess right", `Right. ${said}`)
      : element("p", "guess wrong", `Not so. ${said} The answer is "${words(form.querySelector(`[value="${right}"]`))}".`);
  result.querySelector(".guess")?.remove();
  result.prepend(verdict);
}

for (const form of document.querySelectorAll("form.ask")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const result = form.nextElementSibling;
    // The answer comes with a saved figure, or else from a run that starts now.
    const right = result.querySelector("[data-right]")?.dataset.right;
    if (right) mark(result, right);
    else result.querySelector("form").requestSubmit();
    result.hidden = false;
    result.tabIndex = -1;
    result.focus();
  });
}

async function post(route, body) {
  const answer = await fetch(route, { method: "POST", body }).then(
    (response) => response.json(),
    () => ({ detail: "The server did not answer. Is bakeoff serve still running?" }),
  );
  if (answer.detail) throw new Error(answer.detail);
  return answer;
}

/**
 * Sends a form's request, with its progress and its errors shown beside it. The result, in the
 * element `output`, is withdrawn when the form changes, or the board if the request `usesBoard`.
 * A form has one request under way at most, since each takes a JVM that other readers wait for.
 */
function whenSent(id, { output, usesBoard, working = "Working" }, request, use) {
  const form = byId(id);
  if (!form) return;
  const status = form.querySelector("[role=status]");
  /** Counts the changes to what would be sent. */
  let version = 0;
  let wanted = null;
  let underWay = Promise.resolve();
  const withdraw = () => {
    version++;
    status.textContent = "";
    byId(output)?.replaceChildren();
  };
  form.addEventListener("input", withdraw);
  if (usesBoard) document.addEventListener("edited", withdraw);
  const send = async (mine) => {
    try {
      const [route, body] = await request(form);
      const answer = mine === version && (await post(route, body));
      if (mine === version) status.textContent = use(answer, form);
    } catch (error) {
      if (mine === version) status.textContent = `That did not work. ${error.message}`;
    }
    if (wanted === mine) wanted = null;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (wanted === version) return;
    const mine = (wanted = version);
    status.replaceChildren(Object.assign(element("progress"), { ariaLabel: working }), ` ${working}\u2026`);
    underWay = underWay.then(() => send(mine));
  });
}

/** The kings stand in a line that begins with the one on the board. The distant knights threaten none of them. */
function kingsInput({ king: [x, y], knights }, count, distant) {
  const inward = (from, by) => (from > 0 ? from - by : from + by);
  const army = [...knights, ...Array.from({ length: distant }, (_, i) => [inward(x, 20 + i), inward(y, 50)])];
  return Array.from({ length: count }, (_, i) => JSON.stringify({ king: [inward(x, 1000 * i), y], knights: army })).join("\n");
}

async function inputFor(problem) {
  if (problem === "sorting") return JSON.stringify(numbersToSort());
  const { text, board } = await judgedInput();
  return problem === "kings" ? kingsInput(board, +byId("kings").value, +byId("distant").value) : text;
}

/** The size of the input, and the steps that each strategy took on it. */
function describeSteps(recordings) {
  const count = (field, noun) => countOf(numbersOf(recordings[0].inputFields[field]).length, noun);
  const size = recordings[0].inputFields.kingXs ? `${count("kingXs", "king")} and ${count("xs", "knight")}` : count("elements", "number");
  return `${size}: ${recordings.map((r) => `${r.strategy} took ${lengthOf(r)}`).join(", ")}.`;
}

/** How near a sort came to comparing every pair. `comparison` is the source of the line that compares. */
function describeComparisons({ strategy, input, inputFields, steps, sources }, comparison) {
  const lines = sources.map(({ text }) => text.split("\n"));
  const made = steps.filter(({ source, line }) => lines[source][line - 1].includes(comparison)).length;
  const { length } = numbersOf(inputFields.elements);
  const pairs = (length * (length - 1)) / 2;
  const score = `${input}: ${strategy} made ${countOf(made, "comparison")}`;
  if (made < pairs) return `${score}, of ${pairs} pairs.`;
  return `${score}, which is every pair. ${length < 8 ? "Now do it with 8 numbers or more." : "That is the worst case."}`;
}

whenSent(
  "record",
  { output: "player", usesBoard: true, working: "Recording, which takes a few seconds" },
  async (form) => {
    const { problem } = form.dataset;
    const strategies = [...form.querySelectorAll("select")].map((select) => select.value);
    return [`/page/record?${new URLSearchParams({ problem, strategies })}`, await inputFor(problem)];
  },
  (recordings, form) => {
    mountPlayer(byId("player"), recordings);
    const { comparison } = form.dataset;
    byId("tries")?.append(element("li", "", comparison ? describeComparisons(recordings[0], comparison) : describeSteps(recordings)));
    (byId("tries")?.lastChild ?? byId("player")).scrollIntoView();
    const cut = recordings.filter((r) => r.cut).map((r) => ` ${r.strategy}: ${r.cut}`);
    return `Recorded: ${recordings.map((r) => `${r.strategy} in ${lengthOf(r)}`).join(", ")}.${cut.join("")}`;
  },
);

whenSent("choose", {}, () => [`/page/choose?size=${byId("size").value}`], (choice) => choice.reason);

whenSent(
  "shrink",
  { output: "trail", working: "Searching, which takes a few seconds" },
  () => [`/page/shrink?seed=${byId("seed").value}`],
  (failures) => {
    // The text of a large position is cut short, so the trail begins where it is whole.
    const trail = failures.filter(({ origin }) => !origin.text.includes("...")).map((failure) => ({ ...failure, position: JSON.parse(failure.origin.text) }));
    const [picture, words] = [element("div", "picture"), element("p", "caption")];
    const show = (i) => {
      const { position, expected, actual } = trail[i];
      picture.replaceChildren(drawChess(position));
      words.textContent =
        `Counterexample ${i + 1} of ${trail.length}, with ${countOf(position.knights.length, "knight")}: the textbook says ${actual}, and the truth is ${expected}.` +
        ` King at ${listOf([position.king])}, knights at ${listOf(position.knights)}.`;
    };
    byId("trail").replaceChildren(makeControls(trail.length - 1, show), picture, words);
    show(0);
    const left = trail.at(-1).position.knights.length;
    mark(byId("trail").parentElement, left <= 8 ? "few" : left < 24 ? "dozen" : "dozens");
    const first = failures[0].origin.text.match(/([\d,]+) in all/)?.[1] ?? trail[0].position.knights.length;
    return `Shrunk from ${first} to ${countOf(left, "knight")}, and shown from ${trail[0].position.knights.length} on.`;
  },
);
