package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.output.Format;
import picocli.CommandLine.Option;

/** The option that chooses how a result is printed. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, markdown or csv.")
  Format format = Format.TEXT;

  /** For a result that is no table. */
  static final class Plain {
    enum Kind {
      TEXT,
      JSON
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
    Kind kind = Kind.TEXT;

    boolean isJson() {
      return kind == Kind.JSON;
    }
  }
}
