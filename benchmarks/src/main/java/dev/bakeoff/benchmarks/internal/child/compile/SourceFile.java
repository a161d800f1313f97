package dev.bakeoff.benchmarks.internal.child.compile;

import dev.bakeoff.benchmarks.internal.system.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A file of the user's source as the compiler sees it, with a package added if JMH needs one. */
final class SourceFile extends SimpleJavaFileObject {
  /** JMH refuses a class that has no package. */
  static final String ADDED_PACKAGE = "bench";

  private static final Pattern PACKAGE =
      Pattern.compile("(?m)(?:^|\\*/)[ \\t]*package\\s+([\\p{L}\\w.$]+)\\s*;");

  final Path path;
  private final boolean needsPackage;
  private @Nullable String text;

  SourceFile(Path path, boolean needsPackage) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    this.needsPackage = needsPackage;
  }

  SourceFile with(String other) {
    var changed = new SourceFile(path, needsPackage);
    changed.text = other;
    return changed;
  }

  /** Empty for the unnamed one. */
  static String packageOf(String text) {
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
          needsPackage && packageOf(saved).isEmpty()
              ? "package " + ADDED_PACKAGE + "; " + saved
              : saved;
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
