package dev.bakeoff.app.internal.options;

import dev.bakeoff.app.internal.output.Format;
import picocli.CommandLine.Option;

/** The option that chooses how a result is printed. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, markdown or csv.")
  public Format format = Format.TEXT;

  /** For a result that is no table. */
  public static final class Plain {
    enum Kind {
      TEXT,
      JSON
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
    Kind kind = Kind.TEXT;

    public boolean isJson() {
      return kind == Kind.JSON;
    }
  }
}
