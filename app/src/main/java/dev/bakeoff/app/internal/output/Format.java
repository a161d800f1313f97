package dev.bakeoff.app.internal.output;

/** How a result is printed. */
public enum Format {
  TEXT,
  JSON,
  MARKDOWN,
  CSV
}
