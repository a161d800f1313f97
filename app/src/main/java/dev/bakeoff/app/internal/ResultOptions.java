package dev.bakeoff.app.internal;

import dev.bakeoff.benchmarks.internal.files.JmhImport;
import dev.bakeoff.benchmarks.internal.files.ResultReader;
import dev.bakeoff.core.internal.samples.Merge;
import dev.bakeoff.core.internal.samples.Run;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how saved results are read. */
final class ResultOptions {
  @Option(
      names = "--by",
      paramLabel = "PARAM",
      description = "In a JMH file, this param's values compete, and not the methods.")
  @Nullable String by;

  @Option(
      names = "--size-param",
      paramLabel = "PARAM",
      description = "In a JMH file, the param that is the size. Default: a lone numeric one.")
  @Nullable String sizeParam;

  @Option(
      names = "--margin",
      paramLabel = "5%",
      converter = Quantities.Percentage.class,
      description = "Differences this small are ties. Default: the run's own.")
  @Nullable Double margin;

  Run read(List<Path> paths) {
    Map<String, Run> parts = new LinkedHashMap<>();
    paths.forEach(
        path -> parts.put(path.toString(), ResultReader.read(path, new JmhImport(by, sizeParam))));
    Run run = Merge.of(parts);
    return margin == null ? run : run.withMargin(margin);
  }
}
