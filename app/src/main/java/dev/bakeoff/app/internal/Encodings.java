package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.nio.charset.Charset;

/**
 * What text is written in: a console's own encoding for a person to read, and UTF-8 for a program
 * or a file.
 */
final class Encodings {
  private Encodings() {}

  static Charset ofOutput() {
    Charset own = of("stdout");
    return own.equals(UTF_8) || !isConsole() ? UTF_8 : own;
  }

  static Charset ofErrors() {
    return of("stderr");
  }

  /** ASCII is only what Java assumes where no locale is set. */
  private static Charset of(String stream) {
    String name =
        System.getProperty(
            stream + ".encoding", System.getProperty("sun." + stream + ".encoding", "UTF-8"));
    try {
      return Charset.forName(name).equals(US_ASCII) ? UTF_8 : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      return UTF_8;
    }
  }

  /** Java 22 to 24 have a console even where output goes to a file. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isConsole() {
    Console console = System.console();
    try {
      return console != null
          && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }
}
