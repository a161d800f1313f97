package dev.bakeoff.app.internal;

import dev.bakeoff.benchmarks.internal.record.Recorder;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "record",
    description = "Save real calls of a method while a command runs, for --input.",
    customSynopsis = "bakeoff record METHOD --out FILE -- COMMAND...",
    footer = {"", "Once it has saved a call, its exit code is the command's."})
final class RecordCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "METHOD",
      description = "As com.acme.Text::join, or 'com.acme.Text::join(int[],char)' for an overload.")
  String method = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "Such as mvn test. Every JVM that it starts is recorded.")
  List<String> command = List.of();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Gets a sample of the distinct calls, with their real data.")
  Path out = Path.of("");

  @Override
  public Integer call() {
    return new Recorder(method, out, spec.commandLine().getErr()::println).run(command);
  }
}
