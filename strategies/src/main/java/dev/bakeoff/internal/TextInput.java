package dev.bakeoff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.bakeoff.core.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * A stream of text in UTF-8, or in UTF-16 with a byte order mark, to be read as JSON or as lines.
 */
public final class TextInput {
  private static final int PEEK = 4_096;
  public static final int MAX_DEPTH = 64;

  /**
   * The start of an object or of a list, but not {@code [Puzzle]}, {@code [1]} or {@code [[5 3}.
   */
  private static final Pattern JSON =
      Pattern.compile(
          "(?![\\s\\[]*\\d\\.? +\\d)\\s*(\\{|\\[\\s*([\\[{\\]\"']|null|$|[-\\d][\\d.]*\\s*,|\\d{20}))");

  private final InputStream utf8;
  private final String head;

  @SuppressWarnings(
      "deprecation") // The builders are missing from older versions, which a user may race.
  public TextInput(InputStream source) throws IOException {
    var text =
        new BOMInputStream(
            source, ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE);
    Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : UTF_8;
    // The readers work on UTF-8 bytes, which is faster than decoding them.
    var in =
        new BufferedInputStream(
            charset.equals(UTF_8)
                ? text
                : new ReaderInputStream(new InputStreamReader(text, charset), UTF_8),
            2 * PEEK);
    String start = new String(peek(in), UTF_8);
    if (start.indexOf('\0') >= 0) {
      throw new BadInputException(
          "this is not text: it is binary, or UTF-16 without a byte order mark; save it as UTF-8");
    }
    this.utf8 = in;
    this.head = start;
  }

  private static byte[] peek(BufferedInputStream in) throws IOException {
    in.mark(PEEK);
    byte[] head = in.readNBytes(PEEK);
    in.reset();
    return head;
  }

  public boolean isJson() {
    return JSON.matcher(head).lookingAt();
  }

  /** The first few kilobytes, which are still to be read. */
  public String head() {
    return head;
  }

  public LineScanner lines() {
    return new LineScanner(utf8);
  }

  /** Code that reads from a parser. */
  public interface JsonConsumer {
    void read(JsonParser json) throws IOException;
  }

  /**
   * Parses within limits, and turns every complaint into one that names its line.
   *
   * @param relaxed whether to take single quotes and trailing commas, as pasted from source code
   */
  public void parseJson(boolean relaxed, JsonConsumer use) throws IOException {
    JsonFactory factory =
        new JsonFactoryBuilder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(LineScanner.MAX_BYTES)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .configure(JsonReadFeature.ALLOW_SINGLE_QUOTES, relaxed)
            .configure(JsonReadFeature.ALLOW_TRAILING_COMMA, relaxed)
            .build();
    try (JsonParser parser = factory.createParser(utf8)) {
      try {
        use.read(parser);
      } catch (JsonProcessingException e) {
        throw at(parser.currentLocation(), explain(e, parser));
      } catch (BadInputException e) {
        throw at(parser.currentTokenLocation(), String.valueOf(e.getMessage()));
      }
    }
  }

  private static String explain(JsonProcessingException e, JsonParser parser) {
    if (e instanceof JsonEOFException) {
      return "the JSON is cut short";
    } else if (!(e instanceof StreamConstraintsException)) {
      return "not valid JSON: " + printable(e.getOriginalMessage(), 200);
    }
    return parser.getParsingContext().getNestingDepth() > MAX_DEPTH
        ? "the JSON is nested deeper than the limit of " + MAX_DEPTH
        : "a JSON value is too long: the limit is 1 MiB for text and 1,000 digits for a number";
  }

  private static BadInputException at(JsonLocation place, String cause) {
    return new BadInputException(
        "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": " + cause);
  }

  /** A piece of the user's text, fit to stand in a message. */
  public static String quote(String text) {
    return "'" + printable(text, 24) + "'";
  }

  private static String printable(String text, int maxLength) {
    String cut = text.length() > maxLength ? text.substring(0, maxLength) + "..." : text;
    return Pattern.compile("\\p{C}")
        .matcher(cut)
        .replaceAll(m -> "U+%04X".formatted(m.group().codePointAt(0)));
  }
}
