package dev.bakeoff.benchmarks.internal.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.io.jmh.JmhCsvReader;
import dev.bakeoff.benchmarks.internal.io.jmh.JmhImport;
import dev.bakeoff.benchmarks.internal.io.jmh.JmhJsonReader;
import dev.bakeoff.benchmarks.internal.io.jmh.JmhLogReader;
import dev.bakeoff.benchmarks.internal.io.jmh.JmhResult;
import dev.bakeoff.benchmarks.internal.io.jmh.JmhTableReader;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.results.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Opens saved results. */
public final class ResultReader {
  private static final long MAX_BYTES = 256L << 20;
  private static final String NEITHER =
      "this is neither a JMH result file (JSON, CSV or its text table) nor a Bakeoff results.json";

  /** A build tool's log may begin with a bracket too. */
  private static final Pattern JSON = Pattern.compile("\\s*+(\\{\\s*+\"|\\[\\s*+\\{)");

  /** What a file holds: a run, or else JMH's results. */
  private record Contents(@Nullable Run run, List<JmhResult> results, List<Rejection> failures) {}

  private ResultReader() {}

  /**
   * Reads JMH files, which it groups alike, {@code results.json} files, and folders that have one.
   */
  public static List<Run> read(List<Path> paths, BenchmarkGrouping.Options options) {
    List<Contents> all = paths.stream().map(ResultReader::read).toList();
    if (all.stream().allMatch(file -> file.run != null)
        && !options.equals(BenchmarkGrouping.Options.NONE)) {
      throw new BadInputException(
          "--by and --size-param name nothing here: a saved run keeps the grouping that it was raced with");
    }
    var grouping =
        new BenchmarkGrouping(
            options,
            all.stream()
                .map(file -> file.results.stream().map(JmhResult::identity).toList())
                .toList());
    return all.stream()
        .map(
            file ->
                file.run != null ? file.run : JmhImport.run(file.results, file.failures, grouping))
        .toList();
  }

  private static Contents read(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve(ResultFolder.RESULTS) : path;
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new BadInputException("it is larger than the limit of 256 MiB");
      }
      Contents contents = contents(TextFiles.read(file));
      if (contents.run == null && contents.results.isEmpty()) {
        throw new BadInputException("the file holds no results");
      }
      Run run = contents.run;
      Path stopped = ResultFolder.stoppedRunIn(path).orElse(null);
      return run == null || stopped == null
          ? contents
          : new Contents(
              run.with(
                  run.findings().plusNote(NoteKind.LATER_RUN_STOPPED.of(path, stopped)),
                  run.evidence(),
                  run.finished()),
              List.of(),
              List.of());
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + " does not exist");
    } catch (JsonProcessingException e) {
      throw new BadInputException(file + ": " + explain(e));
    } catch (IOException | BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
  }

  private static Contents contents(String text) throws JsonProcessingException {
    if (!JSON.matcher(text).lookingAt()) {
      var log = new JmhLogReader();
      Optional<List<JmhResult>> flat =
          JmhCsvReader.read(text).or(() -> JmhTableReader.read(text, log));
      if (flat.isPresent()) {
        return new Contents(null, flat.get(), log.failures());
      } else if (text.contains("# Benchmark: ")) {
        throw new BadInputException("this log lacks the table that JMH prints at the end of a run");
      } else if (!text.isBlank() && "[{".indexOf(text.stripLeading().charAt(0)) < 0) {
        throw new BadInputException(NEITHER);
      }
    }
    JsonNode json = readTree(text);
    return json.isArray()
        ? new Contents(null, JmhJsonReader.read(json), List.of())
        : new Contents(run(json), List.of(), List.of());
  }

  private static JsonNode readTree(String text) {
    try {
      return Json.MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new BadInputException(
          at == null
              ? "not valid JSON"
              : "%s at line %d, column %d"
                  .formatted(
                      at.getCharOffset() >= text.length()
                          ? "the file is cut short"
                          : "not valid JSON",
                      at.getLineNr(),
                      at.getColumnNr()));
    }
  }

  /** The latest run into this folder, which must be one that can be resumed. */
  public static Run stoppedIn(Path folder) {
    Run run = read(ResultFolder.stoppedRunIn(folder).orElse(folder)).run;
    if (run != null && run.finished()) {
      throw new BadInputException(
          "the run in " + folder + " has finished; bakeoff report shows it");
    } else if (run == null || run.checkpoint() == null || !Files.isDirectory(folder)) {
      throw new BadInputException(
          folder + " is not the folder of a run that this release's compare began");
    }
    return run;
  }

  /** Reads a {@code results.json} that came with the kit. */
  public static Run parse(String json) {
    try {
      return run(Json.MAPPER.readTree(json));
    } catch (JsonProcessingException e) {
      throw new ToolFailure("a saved run is damaged", e);
    }
  }

  private static Run run(JsonNode json) throws JsonProcessingException {
    if (json.isMissingNode()) {
      throw new BadInputException("the file is empty");
    }
    if (!json.has("formatVersion")) {
      throw new BadInputException(NEITHER);
    } else if (!json.get("formatVersion").isInt()) {
      throw new BadInputException(damaged("formatVersion"));
    }
    int version = json.path("formatVersion").intValue();
    if (version == 1) {
      return migrated(Json.MAPPER.treeToValue(json, ResultsV1.class)::migrate);
    } else if (version != 2 && version != Run.FORMAT_VERSION) {
      throw new BadInputException(
          "its format version is " + version + ", which needs a newer Bakeoff");
    }
    for (String part : List.of("environment", "plan", "findings", "samples")) {
      if (!json.hasNonNull(part)) {
        throw new BadInputException(damaged(part));
      }
    }
    return version == 2
        ? migrated(Json.MAPPER.treeToValue(json, ResultsV2.class)::migrate)
        : Json.MAPPER.treeToValue(json, Run.class);
  }

  private static Run migrated(Supplier<Run> migration) {
    try {
      return migration.get();
    } catch (BadInputException e) {
      throw e;
    } catch (IllegalArgumentException | NullPointerException e) {
      throw new BadInputException("a fork or a setting is missing or damaged");
    }
  }

  private static String damaged(String place) {
    return "the value at " + place + " is missing or damaged";
  }

  private static String explain(JsonProcessingException e) {
    if (e instanceof JsonMappingException m && !m.getPath().isEmpty()) {
      var place = new StringBuilder();
      m.getPath()
          .forEach(
              p ->
                  place.append(
                      p.getFieldName() == null
                          ? "[" + p.getIndex() + "]"
                          : "." + p.getFieldName()));
      return damaged(place.substring(1));
    }
    return e.getCause() instanceof IllegalArgumentException cause
        ? String.valueOf(cause.getMessage())
        : "a part of it is missing or damaged";
  }
}
