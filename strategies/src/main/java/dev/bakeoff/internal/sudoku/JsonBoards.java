package dev.bakeoff.internal.sudoku;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.Value.Cell;
import dev.bakeoff.internal.sudoku.Value.Container;
import dev.bakeoff.internal.sudoku.Value.Draft;
import dev.bakeoff.internal.sudoku.Value.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds boards anywhere in JSON: a string of 81 cells, a list of 81, or nine rows that are strings
 * or lists. Of an object's several boards it takes one, as it takes one column of a table.
 */
final class JsonBoards {
  /** Stands for boards that were reported as they were read. */
  private static final Draft DONE = records -> {};

  private final JsonParser json;
  private final @Nullable String wanted;
  private final Records records;

  /** Which of an object's boards to take, from 1; or 0 if the field is wanted by name. */
  private final int place;

  /** The name of the field whose boards are taken, once it is known. */
  private @Nullable String field;

  /** The fields that held boards beside it. A gap in it must not let one of them slip in. */
  private Set<String> rivals = Set.of();

  private long leftOut;

  JsonBoards(JsonParser json, @Nullable String wanted, Records records) {
    this.json = json;
    this.wanted = wanted;
    this.records = records;
    this.field = wanted;
    this.place = wanted == null ? 1 : wanted.matches("[1-9]") ? Integer.parseInt(wanted) : 0;
  }

  /** The values of a file are read as one list, so that a row a line works too. */
  void readAll() throws IOException {
    if (list(null, place == 1) instanceof Draft board && place == 1) {
      board.report(records);
    }
    if (leftOut > 0 && records.count > 0) {
      records.note(
          "left out",
          () -> "Left out objects that have boards only in other fields: " + leftOut + ".");
    }
  }

  /** Reads a value, which is {@code taken} unless it lies outside the field that is wanted. */
  private Value value(boolean taken) throws IOException {
    JsonToken token = json.currentToken();
    if (token == JsonToken.START_OBJECT) {
      object(taken);
      return Container.OBJECT;
    }
    if (token == JsonToken.START_ARRAY) {
      return list(JsonToken.END_ARRAY, taken);
    }
    String text = token == JsonToken.VALUE_NULL ? "" : json.getText().strip();
    List<Draft> lists = Literals.in(line(), text).boards();
    return lists.isEmpty()
        ? Shapes.ofText(line(), text, token == JsonToken.VALUE_STRING)
        : (Draft) to -> lists.forEach(board -> board.report(to));
  }

  private void object(boolean taken) throws IOException {
    long start = line();
    Map<String, Draft> boards = new LinkedHashMap<>();
    Draft chosen = null;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.getText();
      json.nextToken();
      long line = line();
      long before = records.count;
      boolean named = name.equalsIgnoreCase(field);
      boolean inPlace = place == 0 ? taken : boards.size() + 1 == place && !rivals.contains(name);
      Value value = value(wanted == null || named || inPlace);
      boolean counts = value instanceof Draft || (value == Container.BOARDS && wanted != null);
      if (counts && boards.size() < Shapes.MAX_ITEMS) {
        boards.put(name, value instanceof Draft board ? board : DONE);
      }
      if (named && value instanceof Draft board) {
        chosen = board;
      } else if (named && records.count > before) {
        chosen = wanted == null ? null : DONE;
      } else if (named && value != Container.OBJECT) {
        chosen =
            to ->
                to.malformed(line, "the field " + TextInput.quote(name) + " holds no whole board");
      }
    }
    if (chosen == null && !boards.isEmpty()) {
      chosen = byPlace(start, boards, taken);
    }
    if (wanted == null && boards.size() > 1) {
      noteChoice(List.copyOf(boards.keySet()));
    }
    if (chosen != null) {
      chosen.report(records);
    }
  }

  /** Chooses among the boards of an object that lacks the field being taken. */
  private @Nullable Draft byPlace(long line, Map<String, Draft> boards, boolean taken) {
    if (place == 0 ? !taken : place > boards.size()) {
      leftOut++;
      return null;
    }
    String name = List.copyOf(boards.keySet()).get(Math.max(0, place - 1));
    if (rivals.contains(name)) {
      String missing = TextInput.quote(String.valueOf(field));
      return to -> to.malformed(line, "the object has no field " + missing);
    }
    if (place > 0) {
      field = name;
      rivals = boards.keySet().stream().filter(other -> !other.equals(name)).collect(toSet());
    }
    return boards.get(name);
  }

  private void noteChoice(List<String> names) {
    records.note(
        "fields",
        () ->
            "Fields %s and %s hold boards; took %s. To take another, give bakeoff sudoku --column."
                .formatted(
                    TextInput.quote(names.get(0)),
                    TextInput.quote(names.get(1)),
                    TextInput.quote(String.valueOf(field))));
  }

  private Value list(@Nullable JsonToken end, boolean taken) throws IOException {
    long line = line();
    List<Value> items = new ArrayList<>();
    boolean ofBoards = false;
    for (boolean first = true; json.nextToken() != end; first = false) {
      line = end == null && first ? line() : line;
      Value item = value(taken);
      ofBoards |= item instanceof Draft || item == Container.BOARDS;
      if (ofBoards || items.size() < Shapes.MAX_ITEMS) {
        items.add(item);
      }
      if (ofBoards) {
        if (taken) {
          items.forEach(this::report);
        }
        items.clear();
      }
    }
    return ofBoards ? Container.BOARDS : Shapes.ofList(line, items);
  }

  /** In a list of boards, whatever else stands there is a damaged one. */
  private void report(Value item) {
    if (item instanceof Draft board) {
      board.report(records);
    } else if (item instanceof Row row) {
      records.cells(row.line(), row.cells());
    } else if (item instanceof Cell cell) {
      records.malformed(
          cell.line(),
          TextInput.quote(cell.text()) + " stands in a list of boards, but is not one");
    }
  }

  private long line() {
    return Math.max(1, json.currentTokenLocation().getLineNr());
  }
}
