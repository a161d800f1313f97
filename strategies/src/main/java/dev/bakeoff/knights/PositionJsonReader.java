package dev.bakeoff.knights;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.core.BadInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.function.Consumer;

/** Reads positions from JSON objects, in a list or one after another, without building a tree. */
final class PositionJsonReader {
  private PositionJsonReader() {}

  static void readAll(JsonParser json, Consumer<Position> each) throws IOException {
    boolean any = false;
    while (json.nextToken() != null) {
      boolean inList = json.currentToken() == JsonToken.START_ARRAY;
      while (!inList || json.nextToken() != JsonToken.END_ARRAY) {
        each.accept(position(json));
        any = true;
        if (!inList) {
          break;
        }
      }
    }
    require(any, "no position found");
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
        require(
            json.currentToken() == JsonToken.START_ARRAY, "\"knights\" must be a list of squares");
        xs = new IntArrayList();
        while (json.nextToken() != JsonToken.END_ARRAY) {
          require(xs.size() < PositionReader.MAX_KNIGHTS, "the limit is 20,000,000 knights");
          Square knight = square(json);
          if (knight.equals(king)) {
            // Position would say so too, but only at the end of the object, perhaps lines later.
            throw new BadInputException(
                "knight %d at %s is on the king's square".formatted(xs.size() + 1, knight));
          }
          xs.add(knight.x());
          ys.add(knight.y());
        }
      } else {
        json.skipChildren();
      }
    }
    if (king == null || xs == null) {
      throw new BadInputException(
          "the position has no \"" + (king == null ? "king" : "knights") + "\"");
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
    require(json.nextToken().isNumeric(), "a square must be [x, y], with two whole numbers");
    return SquareParser.coordinate(json.getText());
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BadInputException(message);
    }
  }
}
