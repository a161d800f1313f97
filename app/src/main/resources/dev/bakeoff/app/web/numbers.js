// The numbers that a lesson on sorting starts from. It needs pictures.js.
import { byId } from "/site.js";

const MAX_COUNT = 32;

/** Throws, with the cause, unless the text is a list of them. */
export function numbersToSort() {
  const words = byId("numbers").value.normalize("NFKC").split(/[\s,;[\]]+/).filter(Boolean);
  const wrong = words.find((word) => !/^0*\d\d?$/.test(word));
  if (wrong) throw new Error(`"${wrong.slice(0, 20)}" is not a whole number from 0 to 99.`);
  if (!words.length || words.length > MAX_COUNT) throw new Error(`Give from 1 to ${MAX_COUNT} numbers, not ${words.length}.`);
  return words.map(Number);
}

function draw() {
  let numbers = [];
  try {
    numbers = numbersToSort();
    Object.assign(byId("hint"), { className: "soft", textContent: `${countOf(numbers.length, "number")}.` });
  } catch (error) {
    Object.assign(byId("hint"), { className: "notice", textContent: error.message });
  }
  byId("bars").replaceChildren(...drawBars(numbers).children);
}

const shuffled = (numbers) => numbers.map((n) => [Math.random(), n]).sort(([a], [b]) => a - b).map(([, n]) => n);
const fresh = (length) => shuffled(Array.from({ length }, (_, i) => i + 1));

if (byId("numbers")) {
  for (const button of document.querySelectorAll("#tool button")) {
    button.addEventListener("click", () => {
      byId("numbers").value = fresh(+button.value).join(" ");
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
