package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.threads.ThreadCheck;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a file as the one input of a problem that has no reader. */
final class WholeFileReader {
  private static final long MAX_BYTES = 256L << 20;

  /** How HotSpot and OpenJ9 name the type that was wanted. */
  private static final Pattern WANTED =
      Pattern.compile("(?:cast to class|incompatible with) (\\S+)");

  private WholeFileReader() {}

  static Object read(ProblemDefinition problem, Path file) throws IOException {
    String type = inputType(problem);
    if (type.equals(Path.class.getName())) {
      return file;
    }
    boolean text = type.equals(String.class.getName()) || type.equals(CharSequence.class.getName());
    if (!text && !type.equals(byte[].class.getName())) {
      throw new BadInputException(
          "--input needs a .reader, and %s has none. Only an input that is a String, a byte[] or a Path needs none."
              .formatted(problem.name()));
    } else if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(
          "it is larger than 256 MiB; take a Path as the input, or add a .reader");
    }
    try {
      return text ? Files.readString(file).replaceFirst("^\uFEFF", "") : Files.readAllBytes(file);
    } catch (CharacterCodingException e) {
      throw new BadInputException("it is not UTF-8; take a byte[] as the input, or add a .reader");
    }
  }

  /**
   * The type is erased, and a provider need not declare it. But a lambda casts its argument before
   * it runs, so one that is handed a bare object says what it wanted.
   */
  private static String inputType(ProblemDefinition problem) {
    StrategyCode reference = problem.strategy(problem.reference());
    var probe = new Object();
    Throwable thrown =
        ThreadCheck.attempt(() -> reference.solver().solve(reference.prepare().solve(probe), probe))
            .thrown();
    Matcher wanted =
        WANTED.matcher(
            thrown instanceof ClassCastException ? String.valueOf(thrown.getMessage()) : "");
    return wanted.find() ? wanted.group(1) : "";
  }
}
