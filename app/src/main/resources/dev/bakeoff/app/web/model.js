// The state of a page with a board, and every way in which it changes. Nothing here touches the page.

const MAX_UNDO = 200;

/**
 * `text` is the input, and the rest follows from it.
 * `answer` is the server's word on that very text, or null until it comes.
 * `board` is what the grid shows. Unless `editable`, it is not a picture of the text.
 * `notice` says why the last action was refused.
 * `past` and `future` are the texts that Undo and Redo bring back, nearest last.
 */
export const BLANK = { text: "", answer: null, board: null, editable: false, notice: "", past: [], future: [] };

/** The old board stays up, locked, until the new text is read, so that typing does not make it flicker. */
export function withText(state, text, board = null) {
  return { ...state, text, answer: null, board: board ?? state.board, editable: board !== null, notice: "" };
}

/** An edit that `continues` the last one is undone together with it. */
export function edited(state, text, { board = null, continues = false } = {}) {
  if (text === state.text) return { ...state, notice: "" };
  const past = continues ? state.past : [...state.past, state.text].slice(-MAX_UNDO);
  return { ...withText(state, text, board), past, future: [] };
}

export function undone(state) {
  const { text, past, future } = state;
  return past.length ? { ...withText(state, past.at(-1)), past: past.slice(0, -1), future: [...future, text] } : state;
}

export function redone(state) {
  const { text, past, future } = state;
  return future.length ? { ...withText(state, future.at(-1)), past: [...past, text], future: future.slice(0, -1) } : state;
}

/** Takes the server's answer to the present text. */
export function answered(state, answer) {
  const board = answer.board ?? (state.editable ? state.board : null);
  return { ...state, answer, board, editable: board !== null, notice: state.editable ? state.notice : "" };
}

/** Why the text has no verdict, or null if it has one. */
export function obstacle({ answer }) {
  if (!answer) return "Checking\u2026";
  return answer.failure ?? (answer.error ? `Malformed, so not judged: ${answer.error}.` : null);
}
