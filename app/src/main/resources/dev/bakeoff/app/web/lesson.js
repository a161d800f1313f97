// The parts that every lesson has: questions, and a player for the student's own input.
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

/** Sends a form's request, with its progress and its errors shown beside it. */
function whenSent(id, request, use) {
  byId(id)?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const status = event.target.querySelector("[role=status]");
    status.textContent = "Running\u2026";
    try {
      const [route, body] = request(event.target);
      const answer = await (await fetch(route, { method: "POST", body })).json();
      status.textContent = answer.detail ?? use(answer);
    } catch (error) {
      status.textContent = `That did not work: ${error.message}`;
    }
  });
}

/** The kings stand in a line that begins with the one on the board. */
function kingsInput(count) {
  const link = new URLSearchParams(location.hash.slice(1));
  const pair = (words) => words.split(",").map(Number);
  const [x, y] = pair(link.get("king"));
  const knights = link.get("knights").split(";").filter(Boolean).map(pair);
  return Array.from({ length: count }, (_, i) => JSON.stringify({ king: [x + 1000 * i, y], knights })).join("\n");
}

whenSent(
  "record",
  (form) => {
    const { problem } = form.dataset;
    const strategies = [...form.querySelectorAll("select")].map((select) => select.value);
    const input = problem === "kings" ? kingsInput(+byId("kings").value) : byId("text").value;
    return [`/page/record?${new URLSearchParams({ problem, strategies })}`, input];
  },
  (recordings) => {
    mountPlayer(byId("player"), recordings);
    return `Recorded: ${recordings.map((r) => `${r.strategy} in ${r.steps.length} steps`).join(", ")}.`;
  },
);

whenSent("choose", () => [`/page/choose?size=${byId("size").value}`], (choice) => choice.reason);

whenSent(
  "shrink",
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
