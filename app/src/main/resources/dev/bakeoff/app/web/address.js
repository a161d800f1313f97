// Keeps a page's input in its address and its history entry, for links, reloads, Back and Forward.

/** Browsers refuse a much longer address. The history entry still holds the text. */
const MAX_LINK = 200_000;
let retry;

/** The end of an address for this input, or null if it is too long for one. */
export function hashOf(text, link) {
  // Mail and chat programs take a mark at the end of a link for part of the sentence.
  const hash = `#${link ?? new URLSearchParams({ text })}`.replace(/[.,;*_-]$/, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return hash.length > MAX_LINK ? null : hash;
}

export function remember({ text, past, future }, hash) {
  // This is copied at every key press.
  const small = (texts) => texts.filter((each) => each.length < 10_000);
  clearTimeout(retry);
  try {
    history.replaceState({ text, past: small(past), future: small(future) }, "", hash ?? "#text=");
  } catch {
    // Some browsers throw when changes come too fast, and others ignore them. Both are caught below.
  }
  if (history.state?.text !== text) retry = setTimeout(() => remember({ text, past, future }, hash), 1000);
}

/** What this history entry holds. One that was just opened from a link has only a text. */
export function recall(textOfLink) {
  clearTimeout(retry);
  const link = new URLSearchParams(location.hash.slice(1));
  return history.state ?? { text: link.get("text") ?? textOfLink(link) };
}
