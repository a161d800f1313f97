package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads a file as the one input of a problem that has no reader. The input's type is erased, but a
 * strategy casts its argument, so the reference is tried on an empty input of each possible type.
 */
final class WholeFileReader {
  private static final long MAX_BYTES = 256L << 20;

  private WholeFileReader() {}

  static Object read(ProblemDefinition problem, Path file) throws IOException {
    StrategyCode reference = problem.strategy(problem.reference());
    if (!takes(reference, new Object())) {
      if (takes(reference, "")) {
        return text(requireSmall(file));
      } else if (takes(reference, new byte[0])) {
        return Files.readAllBytes(requireSmall(file));
      } else if (takesPath(reference)) {
        return file;
      }
    }
    throw new BadInputException(
        "--input needs a .reader, and %s has none. Only an input that is a String, a byte[] or a Path needs none."
            .formatted(problem.name()));
  }

  private static Path requireSmall(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(
          "it is larger than 256 MiB; take a Path as the input, or add a .reader");
    }
    return file;
  }

  private static String text(Path file) throws IOException {
    try {
      return Files.readString(file).replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new BadInputException("it is not UTF-8; take a byte[] as the input, or add a .reader");
    }
  }

  private static boolean takesPath(StrategyCode code) throws IOException {
    Path empty = Files.createTempFile("bakeoff", null);
    try {
      return takes(code, empty);
    } finally {
      Files.deleteIfExists(empty);
    }
  }

  private static boolean takes(StrategyCode code, Object input) {
    try {
      code.solver().solve(code.prepare().solve(input), input);
      return true;
    } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
      return !(e instanceof ClassCastException);
    }
  }
}
