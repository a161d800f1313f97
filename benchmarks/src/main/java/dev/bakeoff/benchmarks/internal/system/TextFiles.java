package dev.bakeoff.benchmarks.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads files in whatever encoding they were saved. */
public final class TextFiles {
  private TextFiles() {}

  /**
   * UTF-16 with a byte order mark, else UTF-8, else Latin-1. The last misspells a local code page,
   * as old editors use for comments, but reads any without error.
   */
  public static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : UTF_8;
    try {
      String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      return new String(bytes, StandardCharsets.ISO_8859_1);
    }
  }
}
