package dev.bakeoff.internal.sudoku;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.internal.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds boards anywhere in JSON: a string of 81 cells, a list of 81, or nine rows that are strings
 * or lists. Of an object's several boards it takes one, as it takes one column of a table.
 */
final class JsonBoards {
  /** No list that is meant as a board is longer, so no more of one is kept. */
  private static final int MAX_ITEMS = 200;

  /**
   * What a value turned out to be. Boards are passed up unread, until one is known to be wanted.
   */
  private sealed interface Value {}

  private record Scalar(String text) implements Value {}

  private record GridRow(long line, List<String> cells) implements Value {}

  private record Found(Runnable report) implements Value {}

  private record Other() implements Value {}

  private final JsonParser json;
  private final @Nullable String wanted;
  private final Records records;

  /** The name of the field whose boards are taken, once it is known. */
  private @Nullable String field;

  JsonBoards(JsonParser json, @Nullable String wanted, Records records) {
    this.field = wanted;
    this.json = json;
    this.wanted = wanted;
    this.records = records;
  }

  /** The values of a file are read as one list, so that a row a line works too. */
  void readAll() throws IOException {
    if (list(null) instanceof Found found) {
      found.report().run();
    }
  }

  private Value value() throws IOException {
    JsonToken token = json.currentToken();
    if (token == JsonToken.START_OBJECT) {
      object();
      return new Other();
    }
    if (token == JsonToken.START_ARRAY) {
      return list(JsonToken.END_ARRAY);
    }
    long line = line();
    String text = token == JsonToken.VALUE_NULL ? "" : json.getText().strip();
    if (Records.ROUNDED.matcher(text).matches()) {
      return new Found(() -> records.word(line, text));
    }
    String cells = text.replaceAll("[\\s,|/]", "");
    long plausible = cells.chars().filter(Records::mayBeCell).count();
    if (cells.length() >= 40 && plausible >= 0.85 * cells.length()) {
      List<List<String>> rows =
          text.lines()
              .map(row -> CellLine.of(line, row).cells())
              .filter(row -> !row.isEmpty())
              .toList();
      return new Found(
          rows.size() > 1
              ? () -> records.rows(line, rows, row -> line)
              : () -> records.word(line, cells));
    }
    boolean isRow =
        token == JsonToken.VALUE_STRING
            && cells.length() >= 8
            && cells.length() <= 10
            && plausible >= 7;
    return isRow ? new GridRow(line, Records.symbols(cells)) : new Scalar(text);
  }

  private void object() throws IOException {
    Map<String, Found> boards = new LinkedHashMap<>();
    Found chosen = null;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.getText();
      json.nextToken();
      long line = line();
      Value value = value();
      if (value instanceof Found found && boards.size() < MAX_ITEMS) {
        boards.put(name, found);
      }
      // A gap in the field that is being taken must not let another one slip in.
      if (name.equalsIgnoreCase(field) && !(value instanceof Other)) {
        chosen =
            value instanceof Found found
                ? found
                : new Found(
                    () ->
                        records.malformed(
                            line, "the field " + TextInput.quote(name) + " holds no whole board"));
      }
    }
    List<String> names = List.copyOf(boards.keySet());
    int place =
        wanted == null ? 1 : wanted.matches("[1-9]") ? Integer.parseInt(wanted) : Integer.MAX_VALUE;
    if (chosen == null && place <= names.size()) {
      field = names.get(place - 1);
      chosen = boards.get(field);
    }
    if (wanted == null && names.size() > 1) {
      records.note(
          "fields",
          () ->
              "Fields %s and %s hold boards; took %s. To take another, give bakeoff sudoku --column."
                  .formatted(
                      TextInput.quote(names.get(0)),
                      TextInput.quote(names.get(1)),
                      TextInput.quote(String.valueOf(field))));
    }
    if (chosen != null) {
      chosen.report().run();
    }
  }

  private Value list(@Nullable JsonToken end) throws IOException {
    long line = line();
    List<Value> items = new ArrayList<>();
    boolean ofBoards = false;
    for (int index = 1; json.nextToken() != end; index++) {
      line = end == null && index == 1 ? line() : line;
      Value item = value();
      if (item instanceof Found || ofBoards) {
        // In a list of boards, whatever else stands there is a damaged one.
        ofBoards = true;
        items.add(item);
        for (Value each : items) {
          report(each);
        }
        items.clear();
      } else if (items.size() < MAX_ITEMS) {
        items.add(item);
      }
    }
    return ofBoards ? new Other() : shape(line, items);
  }

  private void report(Value item) {
    if (item instanceof Found found) {
      found.report().run();
    } else if (item instanceof GridRow row) {
      records.cells(row.line(), row.cells());
    } else if (item instanceof Scalar scalar) {
      records.malformed(
          line(), TextInput.quote(scalar.text()) + " stands in a list of boards, but is not one");
    }
  }

  private Value shape(long line, List<Value> items) {
    List<String> cells = new ArrayList<>();
    List<GridRow> rows = new ArrayList<>();
    for (Value item : items) {
      if (item instanceof Scalar scalar) {
        cells.add(scalar.text());
        rows.add(new GridRow(line, Records.symbols(scalar.text())));
      } else if (item instanceof GridRow row) {
        rows.add(row);
      }
    }
    if (cells.size() == items.size()) {
      boolean cellLike = 2 * new CellLine(line, cells, true).plausible() > cells.size();
      if (!cellLike || cells.size() >= MAX_ITEMS) {
        return new Other();
      }
      return cells.size() > 18
          ? new Found(() -> records.cells(line, cells))
          : new GridRow(line, cells);
    }
    long likely = rows.stream().filter(row -> row.cells().size() >= 7).count();
    if (likely < 2) {
      return new Other();
    }
    return new Found(
        () ->
            records.rows(
                line, rows.stream().map(GridRow::cells).toList(), row -> rows.get(row).line()));
  }

  private long line() {
    return Math.max(1, json.currentTokenLocation().getLineNr());
  }
}
