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
}
