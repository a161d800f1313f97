package dev.bakeoff.benchmarks.internal.system;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads text as UTF-8, or in the encoding that its byte order mark names. */
public final class TextFiles {
  private TextFiles() {}

  /** A byte that is not valid in that encoding becomes U+FFFD. */
  @SuppressWarnings(
      "deprecation") // The builder is missing from older versions, which a user's build may choose.
  public static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      // Despite its name, this reader takes any text.
      return IOUtils.toString(new XmlStreamReader(in));
    }
  }
}
