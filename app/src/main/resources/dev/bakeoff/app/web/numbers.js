// The numbers that a lesson on sorting starts from. It needs pictures.js.
import { byId } from "/site.js";

const MAX_COUNT = 32;

/** Throws, with the cause, unless the text is a list of them. */
export function numbersToSort() {
  const words = byId("numbers").value.normalize("NFKC").split(/[\s,;[\]]+/).filter(Boolean);
  const wrong = words.find((word) => !/^\d\d?$/.test(word));
  if (wrong) throw new Error(`"${wrong.slice(0, 20)}" is not a whole number from 0 to 99.`);
  if (!words.length || words.length > MAX_COUNT) throw new Error(`Give from 1 to ${MAX_COUNT} numbers, not ${words.length}.`);
  return words.map(Number);
}

/** Shows why not, and returns none, if the text cannot be read. */
function draw() {
  let numbers = [];
  try {
    numbers = numbersToSort();
    Object.assign(byId("hint"), { className: "soft", textContent: `${countOf(numbers.length, "number")}.` });
  } catch (error) {
    Object.assign(byId("hint"), { className: "notice", textContent: error.message });
  }
  byId("bars").replaceChildren(...drawBars(numbers).children);
  return numbers;
}

const shuffled = (numbers) => numbers.map((n) => [Math.random(), n]).sort(([a], [b]) => a - b).map(([, n]) => n);
const fresh = (count) => shuffled(Array.from({ length: Math.min(MAX_COUNT, Math.ceil(count)) }, (_, i) => i + 1));

if (byId("numbers")) {
  const changes = { shuffle: shuffled, halve: ({ length }) => fresh(length / 2), double: ({ length }) => fresh(2 * length) };
  for (const [id, change] of Object.entries(changes)) {
    byId(id).addEventListener("click", () => {
      const numbers = draw();
      byId("numbers").value = (numbers.length ? change(numbers) : fresh(16)).join(" ");
      byId("numbers").dispatchEvent(new Event("input"));
    });
  }
  byId("numbers").addEventListener("input", () => {
    draw();
    document.dispatchEvent(new Event("edited"));
  });
  addEventListener("pageshow", draw);
  draw();
}
