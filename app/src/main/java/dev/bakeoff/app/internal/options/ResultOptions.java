package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.internal.io.ResultReader;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.RunMerger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how saved results are read. */
public final class ResultOptions {
  @Mixin GroupingOptions grouping;

  @Option(
      names = "--margin",
      paramLabel = "5%",
      converter = Converters.Percentage.class,
      description = "Differences this small are ties. Default: the run's own.")
  @Nullable Double margin;

  public List<Run> readEach(List<Path> paths) {
    return ResultReader.read(paths, grouping.options()).stream()
        .map(run -> margin == null ? run : run.withMargin(margin))
        .toList();
  }

  public Run merge(List<Path> paths) {
    List<Run> runs = readEach(paths);
    Map<String, Run> parts = new LinkedHashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      parts.put(paths.get(i).toString(), runs.get(i));
    }
    return RunMerger.of(parts);
  }
}
