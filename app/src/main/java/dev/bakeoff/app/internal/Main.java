package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.StandardOutput;
import dev.bakeoff.app.internal.options.Converters;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
    name = "bakeoff",
    description = "Checks that implementations agree, races them, and says which to ship.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    sortOptions = false,
    footer = {
      "",
      "Exit codes: 0 fine, 1 the answer is no, 2 bad input or usage, 3 the tool failed."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ListCommand.class,
          NewCommand.class,
          VerifyCommand.class,
          CountCommand.class,
          CompareCommand.class,
          RecordCommand.class,
          BisectCommand.class,
          ReportCommand.class,
          ChooseCommand.class,
          DiffCommand.class,
          ExplainCommand.class,
          SudokuCommand.class,
          KnightsCommand.class,
          ServeCommand.class);

  private Main() {}

  public static void main(String[] args) {
    var stdout = new StandardOutput();
    var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(stdout, UTF_8), 1 << 16));
    var err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
    try {
      System.exit(run(out, err, args));
    } catch (StandardOutput.Lost e) {
      // A closed pipe, as after head, needs no message. A failed write to a file does.
      if (stdout.isFile()) {
        err.println("bakeoff: standard output was closed or is full, so the result is incomplete");
      }
      System.exit(ExitCode.FAILED);
    }
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return withCommandsFor(args)
          .setOut(out)
          .setErr(err)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setOverwrittenOptionsAllowed(true) // So that the command line can override an @file.
          .registerConverter(Duration.class, Converters::duration)
          .setExecutionStrategy(parsed -> execute(parsed, err))
          .setParameterExceptionHandler((e, unused) -> misused(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
          .execute(args);
    } catch (OutOfMemoryError e) {
      err.println("bakeoff: out of memory; give it more with JAVA_OPTS=-Xmx...");
      return ExitCode.FAILED;
    } finally {
      err.flush();
      out.flush();
    }
  }

  /** Reading the options of every command would be a fifth of the time of a short run. */
  private static CommandLine withCommandsFor(String... args) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(c -> args.length > 0 && c.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    var line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    // In the command that is recorded, an @ is for that command to read.
    return line.setExpandAtFiles(!named.contains(RecordCommand.class));
  }

  private static int execute(CommandLine.ParseResult parsed, PrintWriter err) {
    for (var option : (parsed.hasSubcommand() ? parsed.subcommand() : parsed).matchedOptionsSet()) {
      List<String> values = option.originalStringValues();
      if (!option.isMultiValue() && values.stream().distinct().count() > 1) {
        err.printf(
            "Warning: %s takes one value, so only the last counts: %s%n",
            option.longestName(), values.get(values.size() - 1));
      }
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  private static int misused(ParameterException e, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    err.println("bakeoff: " + e.getMessage());
    if (command.getSubcommands().isEmpty()) {
      CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    } else {
      command.usage(err);
    }
    return ExitCode.BAD_INPUT;
  }

  private static int failed(Exception e, PrintWriter err) {
    boolean badInput = e instanceof BadInputException || e instanceof InvalidPathException;
    boolean expected = badInput || e instanceof ToolFailure;
    err.println(
        "bakeoff: "
            + (expected ? e.getMessage() : "internal error: " + ValuePrinter.showThrown(e)));
    return badInput ? ExitCode.BAD_INPUT : ExitCode.FAILED;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"bakeoff " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
