package dev.bakeoff.internal.sudoku;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.BoardFragment.BoardCandidate;
import dev.bakeoff.internal.sudoku.BoardFragment.Cell;
import dev.bakeoff.internal.sudoku.BoardFragment.Container;
import dev.bakeoff.internal.sudoku.BoardFragment.Row;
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
final class JsonBoardReader {
  /** Stands for boards that were reported as they were read. */
  private static final BoardCandidate ALREADY_REPORTED = emitter -> {};

  private final JsonParser json;
  private final @Nullable String wanted;
  private final BoardEmitter emitter;

  /** Which of an object's boards to take, from 1; or 0 if the field is wanted by name. */
  private final int boardNumber;

  /** The name of the field whose boards are taken, once it is known. */
  private @Nullable String field;

  /**
   * Other fields that held boards. If an object lacks the chosen field, these must not be taken
   * instead.
   */
  private Set<String> otherBoardFields = Set.of();

  private long leftOut;

  JsonBoardReader(JsonParser json, @Nullable String wanted, BoardEmitter emitter) {
    this.json = json;
    this.wanted = wanted;
    this.emitter = emitter;
    this.field = wanted;
    this.boardNumber = wanted == null ? 1 : wanted.matches("[1-9]") ? Integer.parseInt(wanted) : 0;
  }

  /** The values of a file are read as one list, so that a row a line works too. */
  void readAll() throws IOException {
    if (list(null, boardNumber == 1) instanceof BoardCandidate board && boardNumber == 1) {
      board.report(emitter);
    }
    if (leftOut > 0 && emitter.count > 0) {
      emitter.note(
          "left out",
          () -> "Left out objects that have boards only in other fields: " + leftOut + ".");
    }
  }

  /** Reads a value, which is {@code taken} unless it lies outside the field that is wanted. */
  private BoardFragment value(boolean taken) throws IOException {
    JsonToken token = json.currentToken();
    if (token == JsonToken.START_OBJECT) {
      object(taken);
      return Container.OBJECT;
    }
    if (token == JsonToken.START_ARRAY) {
      return list(JsonToken.END_ARRAY, taken);
    }
    String text = token == JsonToken.VALUE_NULL ? "" : json.getText().strip();
    List<BoardCandidate> lists = ListLiteralParser.parse(line(), text).boards();
    return lists.isEmpty()
        ? PieceClassifier.ofText(line(), text, token == JsonToken.VALUE_STRING)
        : (BoardCandidate) to -> lists.forEach(board -> board.report(to));
  }

  private void object(boolean taken) throws IOException {
    long start = line();
    Map<String, BoardCandidate> boards = new LinkedHashMap<>();
    BoardCandidate chosen = null;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.getText();
      json.nextToken();
      long line = line();
      long before = emitter.count;
      boolean named = name.equalsIgnoreCase(field);
      boolean inPlace =
          boardNumber == 0
              ? taken
              : boards.size() + 1 == boardNumber && !otherBoardFields.contains(name);
      BoardFragment value = value(wanted == null || named || inPlace);
      boolean counts =
          value instanceof BoardCandidate || (value == Container.BOARDS && wanted != null);
      if (counts && boards.size() < PieceClassifier.MAX_ITEMS) {
        boards.put(name, value instanceof BoardCandidate board ? board : ALREADY_REPORTED);
      }
      if (named && value instanceof BoardCandidate board) {
        chosen = board;
      } else if (named && emitter.count > before) {
        chosen = wanted == null ? null : ALREADY_REPORTED;
      } else if (named && value != Container.OBJECT) {
        chosen =
            to ->
                to.malformed(line, "the field " + TextInput.quote(name) + " holds no whole board");
      }
    }
    if (chosen == null && !boards.isEmpty()) {
      chosen = chooseByNumber(start, boards, taken);
    }
    if (wanted == null && boards.size() > 1) {
      noteChoice(List.copyOf(boards.keySet()));
    }
    if (chosen != null) {
      chosen.report(emitter);
    }
  }

  /** Chooses among the boards of an object that lacks the field being taken. */
  private @Nullable BoardCandidate chooseByNumber(
      long line, Map<String, BoardCandidate> boards, boolean taken) {
    if (boardNumber == 0 ? !taken : boardNumber > boards.size()) {
      leftOut++;
      return null;
    }
    String name = List.copyOf(boards.keySet()).get(Math.max(0, boardNumber - 1));
    if (otherBoardFields.contains(name)) {
      String missing = TextInput.quote(String.valueOf(field));
      return to -> to.malformed(line, "the object has no field " + missing);
    }
    if (boardNumber > 0) {
      field = name;
      otherBoardFields =
          boards.keySet().stream().filter(other -> !other.equals(name)).collect(toSet());
    }
    return boards.get(name);
  }

  private void noteChoice(List<String> names) {
    emitter.note(
        "fields",
        () ->
            "Fields %s and %s hold boards; took %s. To take another, give bakeoff sudoku --column."
                .formatted(
                    TextInput.quote(names.get(0)),
                    TextInput.quote(names.get(1)),
                    TextInput.quote(String.valueOf(field))));
  }

  private BoardFragment list(@Nullable JsonToken end, boolean taken) throws IOException {
    long line = line();
    List<BoardFragment> items = new ArrayList<>();
    boolean ofBoards = false;
    for (boolean first = true; json.nextToken() != end; first = false) {
      line = end == null && first ? line() : line;
      BoardFragment item = value(taken);
      ofBoards |= item instanceof BoardCandidate || item == Container.BOARDS;
      if (ofBoards || items.size() < PieceClassifier.MAX_ITEMS) {
        items.add(item);
      }
      if (ofBoards) {
        if (taken) {
          items.forEach(this::report);
        }
        items.clear();
      }
    }
    return ofBoards ? Container.BOARDS : PieceClassifier.ofList(line, items);
  }

  /** In a list of boards, whatever else stands there is a damaged one. */
  private void report(BoardFragment item) {
    if (item instanceof BoardCandidate board) {
      board.report(emitter);
    } else if (item instanceof Row row) {
      emitter.cells(row.line(), row.cells());
    } else if (item instanceof Cell cell) {
      emitter.malformed(
          cell.line(),
          TextInput.quote(cell.text()) + " stands in a list of boards, but is not one");
    }
  }

  private long line() {
    return Math.max(1, json.currentTokenLocation().getLineNr());
  }
}
