package dev.bakeoff.knights;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.core.BadInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads positions from JSON objects, one after another, without building a tree. */
final class PositionJson {
  private PositionJson() {}

  static List<Position> read(Path file) throws IOException {
    List<Position> positions = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
      try {
        while (json.nextToken() != null) {
          positions.add(position(json));
        }
      } catch (JsonProcessingException e) {
        throw new BadInputException(
            "line " + json.currentLocation().getLineNr() + ": " + e.getOriginalMessage());
      } catch (BadInputException e) {
        throw new BadInputException(
            "line " + json.currentTokenLocation().getLineNr() + ": " + e.getMessage());
      }
    }
    return positions;
  }

  private static Position position(JsonParser json) throws IOException {
    require(json.currentToken() == JsonToken.START_OBJECT, "a position must be a JSON object");
    Square king = null;
    IntArrayList xs = null;
    var ys = new IntArrayList();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String field = json.getText();
      json.nextToken();
      if (field.equals("king")) {
        king = square(json);
      } else if (field.equals("knights")) {
        require(json.currentToken() == JsonToken.START_ARRAY, "\"knights\" must be a list");
        xs = new IntArrayList();
        ys.clear();
        while (json.nextToken() != JsonToken.END_ARRAY) {
          Square knight = square(json);
          xs.add(knight.x());
          ys.add(knight.y());
        }
      } else {
        json.skipChildren();
      }
    }
    if (king == null || xs == null) {
      throw new BadInputException("a position needs \"king\" and \"knights\"");
    }
    return Position.checked(king, xs.toIntArray(), ys.toIntArray());
  }

  private static Square square(JsonParser json) throws IOException {
    require(json.currentToken() == JsonToken.START_ARRAY, "a square must be [x, y]");
    var square = new Square(coordinate(json), coordinate(json));
    require(json.nextToken() == JsonToken.END_ARRAY, "a square must be [x, y]");
    return square;
  }

  private static int coordinate(JsonParser json) throws IOException {
    require(json.nextToken() == JsonToken.VALUE_NUMBER_INT, "a square needs two whole numbers");
    return json.getIntValue();
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BadInputException(message);
    }
  }
}
