package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.console.ProgressBar;
import dev.bakeoff.app.internal.options.FormatOption;
import dev.bakeoff.app.internal.options.ProblemOptions;
import dev.bakeoff.app.internal.output.ProblemListing;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Show problems, their strategies and their workloads.")
final class ListCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = "A name, a .java file, or JMH benchmarks as for compare.")
  List<String> problems = new ArrayList<>();

  @Option(
      names = {"--class-path", "-cp"},
      paramLabel = "CP",
      description = "Look for problems here too.")
  List<String> classPath = new ArrayList<>();

  @Option(
      names = "--dep",
      paramLabel = "GROUP:ARTIFACT:VERSION",
      description = "And in this library from a Maven repository.")
  List<String> deps = new ArrayList<>();

  @Mixin FormatOption output;

  @Override
  public Integer call() {
    var options = new ProblemOptions();
    options.classPath = classPath;
    options.deps = deps;
    try (var progress = new ProgressBar(spec.commandLine().getErr());
        var engine = options.bakeoff(problems, ProblemOptions.host(progress)).engine()) {
      List<BenchmarkInfo> benchmarks = engine.benchmarks();
      spec.commandLine()
          .getOut()
          .print(
              benchmarks.isEmpty()
                  ? ProblemListing.render(engine.outlines(), output.format)
                  : ProblemListing.renderSuite(benchmarks, output.format));
    }
    return ExitCode.FINE;
  }
}
