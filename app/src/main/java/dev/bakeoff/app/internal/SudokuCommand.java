package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.InputFile;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.tools.SudokuPrinter;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.sudoku.BoardReader;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sudoku", description = "Judge the Sudoku boards in a file or on standard input.")
final class SudokuCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "Default: standard input.")
  @Nullable Path file;

  @Option(names = "--strict", description = "Take only one board of nine lines of nine cells.")
  boolean strict;

  @Option(
      names = "--column",
      paramLabel = "N|NAME",
      description = "Of several boards in a record, the one to take.")
  @Nullable String column;

  @Option(names = "--summary", description = "Print only the counts.")
  boolean summary;

  @Mixin FormatOption.Plain output;

  @Override
  public Integer call() {
    if (strict && column != null) {
      throw new BadInputException("--column does not go with --strict, which reads a single board");
    }
    BoardReader reader =
        strict
            ? BoardReader.strict()
            : column == null ? BoardReader.anyLayout() : BoardReader.column(column);
    var printer =
        new SudokuPrinter(
            spec.commandLine().getOut(), spec.commandLine().getErr(), output.isJson(), summary);
    try {
      InputFile.read(file, in -> reader.read(in, printer));
    } catch (BadInputException e) {
      printer.flushFirstBoard();
      throw e;
    }
    SudokuPrinter.Counts counts = printer.finish();
    return counts.malformed() > 0
        ? ExitCode.BAD_INPUT
        : counts.invalid() > 0 ? ExitCode.NO : ExitCode.FINE;
  }
}
