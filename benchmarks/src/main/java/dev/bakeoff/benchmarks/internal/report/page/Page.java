package dev.bakeoff.benchmarks.internal.report.page;

/** Somewhere to write a document. All text that it is given is plain, and stays text. */
public interface Page {
  void heading(String text);

  void paragraph(String text);

  /** A reason to doubt what stands beside it. */
  default void warning(String text) {
    paragraph("Warning: " + text);
  }

  /** Lines that keep their layout, such as a compiler's messages. */
  void verbatim(String text);

  void table(Table table);
}
