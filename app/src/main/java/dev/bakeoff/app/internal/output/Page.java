package dev.bakeoff.app.internal.output;

/** Somewhere to write a document. All text that it is given is plain, and stays text. */
interface Page {
  void heading(String text);

  void paragraph(String text);

  /** Lines that keep their layout, such as a compiler's messages. */
  void verbatim(String text);

  void table(Table table);
}
