package dev.bakeoff.app.internal;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.InputFile;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.tools.AnswerJson;
import dev.bakeoff.app.internal.tools.KnightsPicture;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.PositionReader;
import dev.bakeoff.knights.Square;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "knights", description = "Judge a king against knights on an unbounded board.")
final class KnightsCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "JSON, JSON Lines or the contest form. Default: standard input.")
  @Nullable Path file;

  @Option(names = "--king", paramLabel = "x,y", description = "The king, in place of a file.")
  @Nullable String king;

  @Option(
      names = "--knights",
      paramLabel = "\"x,y x,y\"",
      description = "The knights, with --king.")
  @Nullable String knights;

  @Mixin FormatOption.Plain output;

  private boolean first = true;

  @Override
  public Integer call() {
    if (king == null && knights == null) {
      InputFile.read(file, in -> PositionReader.read(in, this::print));
    } else if (king == null || file != null) {
      throw new BadInputException("give either a file, or --king with --knights");
    } else {
      List<Square> army =
          Pattern.compile("[\\s;]+")
              .splitAsStream(requireNonNullElse(knights, "").replaceAll("\\s*,\\s*", ","))
              .filter(word -> !word.isEmpty())
              .map(word -> square("--knights", word))
              .toList();
      print(Position.of(square("--king", king), army));
    }
    return ExitCode.FINE;
  }

  private static Square square(String option, String text) {
    try {
      return PositionReader.square(text);
    } catch (BadInputException e) {
      throw new BadInputException(option + ": " + e.getMessage());
    }
  }

  private void print(Position position) {
    PrintWriter out = spec.commandLine().getOut();
    if (output.isJson()) {
      out.println(Json.compact(AnswerJson.of(position.judge())));
    } else {
      out.print((first ? "" : "\n") + KnightsPicture.of(position));
    }
    first = false;
  }
}
