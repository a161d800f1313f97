package dev.bakeoff.benchmarks.internal.files;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.benchmarks.internal.TextFiles;
import dev.bakeoff.benchmarks.internal.jvm.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** Opens saved results. */
public final class ResultReader {
  private static final long MAX_BYTES = 256L << 20;

  private ResultReader() {}

  /** Reads a JMH file, a {@code results.json}, or a folder that has one. */
  public static Run read(Path path, JmhImport jmh) {
    Path file = Files.isDirectory(path) ? path.resolve(ResultFolder.RESULTS) : path;
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new BadInputException("it is larger than the limit of 256 MiB");
      }
      JsonNode json = Json.MAPPER.readTree(TextFiles.read(file));
      return json.isArray() ? jmh.read(json) : run(json);
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + " does not exist");
    } catch (JsonProcessingException e) {
      throw new BadInputException(file + ": " + explain(e));
    } catch (IOException | BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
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
      throw new BadInputException("this is neither a JMH result file nor a Bakeoff results.json");
    } else if (!json.get("formatVersion").isInt()) {
      throw new BadInputException(damaged("formatVersion"));
    }
    int version = json.path("formatVersion").intValue();
    if (version == 1) {
      FormatOne old = Json.MAPPER.treeToValue(json, FormatOne.class);
      try {
        return old.migrate();
      } catch (IllegalArgumentException | NullPointerException e) {
        throw new BadInputException("a fork or a setting is missing or damaged");
      }
    } else if (version != Run.FORMAT_VERSION) {
      throw new BadInputException(
          "its format version is " + version + ", which needs a newer Bakeoff");
    }
    for (String part : List.of("environment", "plan", "findings", "samples")) {
      if (!json.hasNonNull(part)) {
        throw new BadInputException(damaged(part));
      }
    }
    return Json.MAPPER.treeToValue(json, Run.class);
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
    if (e instanceof JsonMappingException
        && e.getCause() instanceof IllegalArgumentException cause) {
      return String.valueOf(cause.getMessage());
    } else if (e instanceof JsonMappingException && e.getCause() instanceof RuntimeException) {
      return "a part of it is missing or damaged";
    }
    JsonLocation at = e.getLocation();
    String place =
        at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
    return e.getOriginalMessage().contains("end-of-input")
        ? "the file is cut short" + place
        : "not valid JSON" + place;
  }
}
