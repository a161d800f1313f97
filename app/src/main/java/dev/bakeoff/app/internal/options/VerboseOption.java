package dev.bakeoff.app.internal.options;

import picocli.CommandLine.Option;

/** The option that lifts the limit on the length of a text. */
public final class VerboseOption {
  @Option(names = "--verbose", description = "Show every table and row, however long that is.")
  public boolean verbose;
}
