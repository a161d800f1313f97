package dev.bakeoff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.bakeoff.core.BadInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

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

  public TextInput(InputStream source) throws IOException {
    var in = new BufferedInputStream(source, 2 * PEEK);
    byte[] raw = peek(in);
    boolean utf16 =
        raw.length > 1 && raw[0] + raw[1] == (byte) 0xFE + (byte) 0xFF && raw[0] < 0 && raw[1] < 0;
    if (utf16) {
      in =
          new BufferedInputStream(
              new Recoded(new InputStreamReader(in, StandardCharsets.UTF_16)), 2 * PEEK);
    } else if (new String(raw, UTF_8).startsWith("\uFEFF")) {
      in.skipNBytes(3);
    }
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
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .configure(JsonReadFeature.ALLOW_SINGLE_QUOTES, relaxed)
            .configure(JsonReadFeature.ALLOW_TRAILING_COMMA, relaxed)
            .build();
    try (JsonParser parser = factory.createParser(utf8)) {
      try {
        use.read(parser);
      } catch (JsonProcessingException e) {
        throw at(parser.currentLocation(), JsonFaults.explain(e.getOriginalMessage()));
      } catch (BadInputException e) {
        throw at(parser.currentTokenLocation(), String.valueOf(e.getMessage()));
      }
    }
  }

  private static BadInputException at(JsonLocation place, String cause) {
    return new BadInputException(
        "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": " + cause);
  }

  /** A piece of the user's text, fit to stand in a message. */
  public static String quote(String text) {
    String cut = text.length() > 24 ? text.substring(0, 24) + "..." : text;
    return "'"
        + Pattern.compile("\\p{C}")
            .matcher(cut)
            .replaceAll(m -> "U+%04X".formatted(m.group().codePointAt(0)))
        + "'";
  }

  /** Characters as UTF-8, so that everything after it deals with one encoding. */
  private static final class Recoded extends InputStream {
    private final Reader source;
    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final Writer encoder = new OutputStreamWriter(encoded, UTF_8);
    private final char[] chars = new char[8_192];
    private InputStream ready = InputStream.nullInputStream();

    Recoded(Reader source) {
      this.source = source;
    }

    @Override
    public int read() throws IOException {
      return fill() ? ready.read() : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return fill() ? ready.read(into, offset, length) : -1;
    }

    private boolean fill() throws IOException {
      while (ready.available() == 0) {
        int count = source.read(chars);
        if (count < 0) {
          return false;
        }
        encoder.write(chars, 0, count);
        encoder.flush();
        ready = new ByteArrayInputStream(encoded.toByteArray());
        encoded.reset();
      }
      return true;
    }
  }
}
