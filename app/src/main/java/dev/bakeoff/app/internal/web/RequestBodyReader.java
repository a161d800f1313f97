package dev.bakeoff.app.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.PositionReader;
import dev.bakeoff.sudoku.Board;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the bodies of requests. */
final class RequestBodyReader {
  private static final int MAX_BYTES = 1 << 20;

  private RequestBodyReader() {}

  static byte[] bytes(Context ctx) throws IOException {
    // Read even when the length says it is too much: a client that is still sending may otherwise
    // see a broken connection and not the answer.
    InputStream in = ctx.bodyInputStream();
    byte[] body = in.readNBytes(MAX_BYTES + 1);
    if (body.length > MAX_BYTES) {
      for (int i = 0; i < 256 && in.readNBytes(1 << 16).length > 0; i++) {
        ctx.header("Connection", "close");
      }
      throw new HttpResponseException(413, "the body is larger than the limit of 1 MiB");
    }
    return body;
  }

  static Board board(Context ctx) throws IOException {
    byte[] body = bytes(ctx);
    String type = requireNonNullElse(ctx.contentType(), "").toLowerCase(Locale.ROOT);
    var input = new TextInput(new ByteArrayInputStream(body));
    // curl calls everything a form unless told otherwise, so other types go by the look of the
    // body.
    if (type.startsWith("text/plain") || !(type.contains("json") || input.isJson())) {
      return Board.parse(new String(body, UTF_8));
    }
    List<String> boards = new ArrayList<>();
    input.parseJson(
        false,
        json -> {
          boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
          while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
            boolean isBoard = json.getText().equals("board");
            if (json.nextToken() == JsonToken.VALUE_STRING && isBoard) {
              boards.add(json.getText());
            }
            json.skipChildren();
          }
          if (boards.isEmpty() || json.nextToken() != null) {
            throw new BadInputException(
                "expected one object with \"board\": nine lines as a string");
          }
        });
    return Board.parse(boards.get(0));
  }

  static Position position(Context ctx) throws IOException {
    return position(bytes(ctx));
  }

  static Position position(byte[] body) throws IOException {
    List<Position> positions = new ArrayList<>();
    PositionReader.read(
        new ByteArrayInputStream(body),
        position -> {
          if (!positions.isEmpty()) {
            throw new BadInputException("a request takes one position, and this is a second");
          }
          positions.add(position);
        });
    return positions.get(0);
  }
}
