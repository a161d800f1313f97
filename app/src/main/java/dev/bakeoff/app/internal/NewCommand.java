package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.MethodArguments;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.output.Resources;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.load.methods.ProblemFile;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "new",
    description = "Write a problem file that runs as it is: a starter, or one for your methods.")
final class NewCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "NAME", description = "For example Lookup, or bench/word-count.")
  Path name = Path.of("");

  @Option(
      names = "--from",
      arity = "1..*",
      paramLabel = "METHOD",
      description = "Write the problem that compares these methods, named as for compare.")
  List<String> from = new ArrayList<>();

  @Mixin MethodArguments methods;

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "The calls that it is to read, in place of a workload.")
  Path[] inputs = {};

  @Option(
      names = {"--class-path", "-cp"},
      paramLabel = "CP",
      description = "Your jars and classes.")
  List<String> classPath = new ArrayList<>();

  @Option(
      names = "--dep",
      paramLabel = "GROUP:ARTIFACT:VERSION",
      description = "A library from a Maven repository.")
  List<String> deps = new ArrayList<>();

  @Override
  public Integer call() {
    String stem = String.valueOf(name.getFileName()).replaceAll("\\.java$", "");

    if (!stem.matches("[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*")) {
      throw new BadInputException(
          "'" + stem + "' will not do as a name: use letters, digits and -");
    }
    String type =
        Pattern.compile("(?:^|[-_])(.)")
            .matcher(stem)
            .replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
    Path file = name.resolveSibling(type + ".java");
    ProblemFile problem = from.isEmpty() ? starter(type) : ofMethods(file, type);
    if (Pattern.compile("(?<!class )\\b" + type + "[<.(,> ]")
        .matcher(problem.source().replaceAll("(//|/\\*).*|\".*?\"", ""))
        .find()) {
      throw new BadInputException(
          "the %s uses a class called %s; choose another name"
              .formatted(from.isEmpty() ? "starter" : "problem", type));
    }
    List<String> words = new ArrayList<>(List.of("compare", file.toString()));
    words.addAll(problem.options());
    Stream.of(inputs).forEach(input -> words.addAll(List.of("--input", input.toString())));
    // A backslash in a comment could begin a Unicode escape.
    String header =
        words.size() == 2
            ? ""
            : "// Run it with: bakeoff " + Shell.POSIX.line(words).replace('\\', '/') + "\n\n";
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.writeString(file, header + problem.source(), StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(e.getFile() + " already exists, and was left as it is");
    } catch (IOException e) {
      throw new BadInputException("cannot write " + file + ": " + e);
    }
    String next = ReplayCommands.command(words);
    spec.commandLine().getOut().println("Wrote " + file + ". Run it with: " + next);
    return ExitCode.FINE;
  }

  private ProblemFile starter(String type) {
    if (methods.isGiven() || inputs.length > 0 || !classPath.isEmpty() || !deps.isEmpty()) {
      throw new BadInputException("these options are for --from METHOD...");
    }
    String problem = type.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    return new ProblemFile(
        Resources.text("Starter.java.txt").replace("$type", type).replace("$name", problem),
        List.of());
  }

  private ProblemFile ofMethods(Path file, String type) {
    var options = new ProblemOptions();
    options.methods = methods;
    options.inputs = inputs;
    options.classPath = classPath;
    options.deps = deps;
    try (var progress = new ProgressBar(spec.commandLine().getErr());
        var engine = options.bakeoff(from, ProblemOptions.host(progress)).engine()) {
      return engine.problemFile(file, type);
    }
  }
}
