package dev.bakeoff.benchmarks.internal.child.compile;

import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A file of the user's source as the compiler sees it, with its preamble on the first line. */
public final class SourceFile extends SimpleJavaFileObject {
  static final String ADDED_PACKAGE = "bench";

  private static final String COMMON_IMPORTS =
      "import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*; ";

  private static final Pattern PACKAGE =
      Pattern.compile("(?m)(?:^|\\*/)[ \\t]*package\\s+([\\p{L}\\w.$]+)\\s*;");

  final Path path;
  private final Job.Preamble preamble;
  private @Nullable String text;

  SourceFile(Path path, Job.Preamble preamble) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    this.preamble = preamble;
  }

  SourceFile with(String other) {
    var changed = new SourceFile(path, preamble);
    changed.text = other;
    return changed;
  }

  /** Empty for the unnamed one. */
  public static String packageOf(String text) {
    Matcher declared = PACKAGE.matcher(text);
    return declared.find() ? declared.group(1) : "";
  }

  boolean isReadable() {
    return Files.isReadable(path) && path.toFile().length() <= Javac.MAX_SOURCE_BYTES;
  }

  /** False for one that the compiler never asked for. */
  boolean wasReadAndContains(String word) {
    return text != null && text.contains(word);
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
    if (text == null) {
      if (!isReadable()) {
        throw new IOException("unreadable, or larger than 10 MiB");
      }
      String saved = TextFiles.read(path);
      text =
          switch (packageOf(saved).isEmpty() ? preamble : Job.Preamble.NONE) {
            case NONE -> saved;
            case PACKAGE -> "package " + ADDED_PACKAGE + "; " + saved;
            case IMPORTS -> COMMON_IMPORTS + saved;
          };
    }
    return text;
  }

  @Override
  public String getName() {
    return path.toString();
  }

  /** So that alice.java may hold {@code public class Solution}. */
  @Override
  public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
    return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
  }
}
