// The parts that every lesson has: questions, and a player for the student's own input.
import { judgedInput } from "/editor.js";
import { byId } from "/site.js";

for (const form of document.querySelectorAll("form.ask")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const result = form.nextElementSibling;
    const guess = form.querySelector(":checked").parentElement.textContent.trim();
    result.querySelector(".guess")?.remove();
    result.prepend(element("p", "guess", `You said: ${guess}. Here is what happened.`));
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

/** The kings stand in a line that begins with the one on the board. */
function kingsInput({ king: [x, y], knights }, count) {
  return Array.from({ length: count }, (_, i) => JSON.stringify({ king: [x + 1000 * i, y], knights })).join("\n");
}

whenSent(
  "record",
  { output: "player", usesBoard: true },
  async (form) => {
    const { problem } = form.dataset;
    const strategies = [...form.querySelectorAll("select")].map((select) => select.value);
    const { text, board } = await judgedInput();
    const input = problem === "kings" ? kingsInput(board, +byId("kings").value) : text;
    return [`/page/record?${new URLSearchParams({ problem, strategies })}`, input];
  },
  (recordings) => {
    mountPlayer(byId("player"), recordings);
    return `Recorded: ${recordings.map((r) => `${r.strategy} in ${r.steps.length} steps`).join(", ")}.`;
  },
);

whenSent("choose", {}, () => [`/page/choose?size=${byId("size").value}`], (choice) => choice.reason);

whenSent(
  "shrink",
  { output: "trail" },
  () => [`/page/shrink?seed=${byId("seed").value}`],
  (trail) => {
    const knights = ({ origin }) => +(origin.text.match(/(\d+) in all/)?.[1] ?? origin.text.match(/\[-?\d/g).length - 1);
    const [picture, words] = [element("div", "picture"), element("p", "caption")];
    const show = (i) => {
      const { origin, expected, actual } = trail[i];
      picture.replaceChildren(...drawKnights(origin.text));
      words.textContent = `Counterexample ${i + 1} of ${trail.length}, with ${knights(trail[i])} knights: the textbook says ${actual}, and the truth is ${expected}. ${origin.text}`;
    };
    byId("trail").replaceChildren(makeControls(trail.length - 1, show), picture, words);
    show(0);
    return `Shrunk from ${knights(trail[0])} knights to ${knights(trail.at(-1))}.`;
  },
);
