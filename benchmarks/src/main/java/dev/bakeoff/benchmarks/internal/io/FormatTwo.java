package dev.bakeoff.benchmarks.internal.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Run;

/** Migrates a {@code results.json} of format version 2 to the current one. */
final class FormatTwo {
  private static final String WARNING = "Warning: ";

  private FormatTwo() {}

  static void migrate(ObjectNode run) {
    run.put("formatVersion", Run.FORMAT_VERSION);
    migrateFindings(run.path("findings"));
  }

  /** Version 1 had the same findings. */
  static void migrateFindings(JsonNode findings) {
    if (findings.path("notes") instanceof ArrayNode notes) {
      for (int i = 0; i < notes.size(); i++) {
        String text = notes.get(i).asText();
        notes.set(
            i,
            Json.MAPPER.<JsonNode>valueToTree(
                text.startsWith(WARNING)
                    ? NoteKind.UNTYPED_WARNING.of(text.substring(WARNING.length()))
                    : NoteKind.UNTYPED_REMARK.of(text)));
      }
    }
  }
}
