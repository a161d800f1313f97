// Holds the one state of a page with a board, and draws the page from it after every change.
import { hashOf, recall, remember } from "/address.js";
import { BLANK, answered, edited, obstacle, redone, undone, withText } from "/model.js";
import { byId } from "/site.js";

let state = BLANK;
let tool;
/** Settles when the latest request has been answered. */
let asking;
let retry;
/** The input as the end of the address; null if it is too long for that. */
let hash;
/** The kind of key press that made the present text, if one did. */
let typing = null;

function update(next) {
  const changed = next.text !== state.text;
  const unasked = !next.answer && (changed || state.answer || !asking);
  state = next;
  hash = hashOf(state.text, state.editable ? tool.linkOf(state.board) : null);
  draw();
  remember(state, hash);
  if (unasked) asking = ask(state.text);
  if (changed) {
    typing = null;
    document.dispatchEvent(new Event("edited"));
  }
}

async function ask(text) {
  clearTimeout(retry);
  const answer = await post(tool.route, text);
  if (text !== state.text) return;
  // An earlier request for the same text may fail after a later one has succeeded.
  if (answer.failure && state.answer && !state.answer.failure) return;
  update(answered(state, answer));
  if (answer.failure) retry = setTimeout(() => (asking = ask(state.text)), 1000);
}

async function post(route, body) {
  try {
    const response = await fetch(route, { method: "POST", body, signal: AbortSignal.timeout(15_000) });
    const answer = await response.json();
    if (response.ok) return answer;
    return response.status < 500 ? { error: answer.detail } : { failure: `Not judged: ${answer.detail}.` };
  } catch {
    return { failure: "Not judged: the server did not answer. Is bakeoff serve still running?" };
  }
}

function draw() {
  const { text, answer, board, editable, notice, past, future } = state;
  const judged = obstacle(state) ? null : answer;
  const { kind, sentence, reasons = [] } = judged
    ? tool.verdictOf(judged)
    : { kind: answer ? "malformed" : "waiting", sentence: obstacle(state) };
  // Setting the same value would move the caret.
  if (byId("text").value !== text.replace(/\r\n?/g, "\n")) byId("text").value = text;
  byId("verdict").className = kind;
  say("verdict", sentence);
  // A page that shrinks scrolls under the user's hands, so the list never gives back its room.
  const list = byId("reasons");
  list.style.minHeight = `${list.getBoundingClientRect().height}px`;
  list.replaceChildren(...reasons.map((reason) => Object.assign(document.createElement("li"), { textContent: reason })));
  byId("undo").setAttribute("aria-disabled", !past.length);
  byId("redo").setAttribute("aria-disabled", !future.length);
  byId("board").classList.toggle("locked", !editable);
  byId("hint").classList.toggle("notice", notice !== "");
  const unlinked = hash === null ? " This is too long for a link: to share it, copy the text." : "";
  say("hint", notice || (board ? tool.hintOf(board) : whyLocked()) + unlinked);
  tool.drawBoard(board, judged);
}

/** A screen reader reads out whatever is set, even if it is the same. */
function say(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

function whyLocked() {
  return state.answer?.error
    ? "The board cannot show this text, so it is locked. Mend the text, or Undo."
    : "The board is locked until the text has been read.";
}

export const setText = (text) => update(edited(state, text));

export const refuse = (notice) => update({ ...state, notice });

/** Replaces the input, whatever it is. */
export const setBoard = (board) => update(edited(state, tool.textOf(board), { board }));

/** The board to base an edit on. If the grid is not a picture of the text, says so and returns null. */
export function boardToEdit() {
  if (state.editable) return state.board;
  refuse(whyLocked());
  return null;
}

/** The text on screen and its board, once the server has read it. Throws if it has no verdict. */
export async function judgedInput() {
  await asking;
  if (obstacle(state)) throw new Error(obstacle(state));
  return { text: state.text, board: state.board };
}

function listenToText() {
  byId("text").addEventListener("input", ({ target, inputType }) => {
    const byKey = /^(insertText|deleteContent)/.test(inputType);
    const continues = byKey && inputType === typing && Math.abs(target.value.length - state.text.length) === 1;
    update(edited(state, target.value, { continues }));
    typing = byKey ? inputType : null;
  });
}

/** The browser's own undo knows nothing of edits to the board, so this one takes its keys and menu. */
function listenToUndo() {
  const step = (event, change) => {
    event.preventDefault();
    update(change(state));
  };
  byId("undo").addEventListener("click", (event) => step(event, undone));
  byId("redo").addEventListener("click", (event) => step(event, redone));
  byId("tool").addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key === "z" || key === "y") step(event, key === "y" || event.shiftKey ? redone : undone);
  });
  byId("tool").addEventListener("beforeinput", (event) => {
    const change = { historyUndo: undone, historyRedo: redone }[event.inputType];
    if (change) step(event, change);
  });
}

/**
 * Starts the page. The tool gives its `route` and these functions:
 * `textOfLink(parameters)`, `textOf(board)`, `linkOf(board)` (null if it has no short link),
 * `hintOf(board)`, `verdictOf(answer)` and `drawBoard(board or null, answer or null)`.
 */
export function openEditor(given) {
  tool = given;
  listenToText();
  listenToUndo();
  addEventListener("popstate", () => {
    const kept = recall(tool.textOfLink);
    update(kept.past ? { ...withText(state, kept.text), ...kept } : edited(state, kept.text));
  });
  // A browser may put back the fields as it last saw them.
  addEventListener("pageshow", draw);
  update({ ...BLANK, ...recall(tool.textOfLink) });
}
