// The parts that every lesson has: questions, and a player for the student's own input.
import { judgedInput } from "/editor.js";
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

/**
 * Sends a form's request, with its progress and its errors shown beside it. The result, in the
 * element `output`, is withdrawn when the form changes, or the board if the request `usesBoard`.
 */
function whenSent(id, { output, usesBoard }, request, use) {
  const form = byId(id);
  if (!form) return;
  const status = form.querySelector("[role=status]");
  let latest = 0;
  const withdraw = () => {
    status.textContent = "";
    byId(output)?.replaceChildren();
    return ++latest;
  };
  form.addEventListener("input", withdraw);
  if (usesBoard) document.addEventListener("edited", withdraw);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const mine = withdraw();
    status.textContent = "Running\u2026";
    try {
      const [route, body] = await request(form);
      if (mine !== latest) return;
      const answer = await (await fetch(route, { method: "POST", body })).json();
      if (mine === latest) status.textContent = answer.detail ?? use(answer);
    } catch (error) {
      if (mine === latest) status.textContent = `That did not work. ${error.message}`;
    }
  });
}

/** The kings stand in a line that begins with the one on the board. The distant knights threaten none of them. */
function kingsInput({ king: [x, y], knights }, count, distant) {
  const inward = (from, by) => (from > 0 ? from - by : from + by);
  const army = [...knights, ...Array.from({ length: distant }, (_, i) => [inward(x, 20 + i), inward(y, 50)])];
  return Array.from({ length: count }, (_, i) => JSON.stringify({ king: [inward(x, 1000 * i), y], knights: army })).join("\n");
}

whenSent(
  "record",
  { output: "player", usesBoard: true },
  async (form) => {
    const { problem } = form.dataset;
    const strategies = [...form.querySelectorAll("select")].map((select) => select.value);
    const { text, board } = await judgedInput();
    const input = problem === "kings" ? kingsInput(board, +byId("kings").value, +byId("distant").value) : text;
    return [`/page/record?${new URLSearchParams({ problem, strategies })}`, input];
  },
  (recordings) => {
    mountPlayer(byId("player"), recordings);
    byId("player").scrollIntoView();
    const cut = recordings.filter((r) => r.cut).map((r) => ` ${r.strategy}: ${r.cut}`);
    return `Recorded: ${recordings.map((r) => `${r.strategy} in ${lengthOf(r)}`).join(", ")}.${cut.join("")}`;
  },
);

whenSent("choose", {}, () => [`/page/choose?size=${byId("size").value}`], (choice) => choice.reason);

whenSent(
  "shrink",
  { output: "trail" },
  () => [`/page/shrink?seed=${byId("seed").value}`],
  (failures) => {
    // The text of a large position is cut short, and such a one is not drawn.
    const trail = failures.map(({ origin: { text }, expected, actual }) => {
      const position = text.includes("...") ? null : JSON.parse(text);
      return { position, knights: position?.knights.length ?? text.match(/(\d+) in all/)?.[1] ?? "many", expected, actual };
    });
    const [picture, words] = [element("div", "picture"), element("p", "caption")];
    const show = (i) => {
      const { position, knights, expected, actual } = trail[i];
      picture.replaceChildren(...(position ? [drawChess(position)] : []));
      const shown = position ? `King at ${listOf([position.king])}, knights at ${listOf(position.knights)}.` : "They are too many to list.";
      words.textContent = `Counterexample ${i + 1} of ${trail.length}, with ${knights} knights: the textbook says ${actual}, and the truth is ${expected}. ${shown}`;
    };
    byId("trail").replaceChildren(makeControls(trail.length - 1, show), picture, words);
    show(0);
    const left = trail.at(-1).knights;
    mark(byId("trail").parentElement, left <= 8 ? "few" : left < 24 ? "dozen" : "dozens");
    return `Shrunk from ${trail[0].knights} knights to ${left}.`;
  },
);
