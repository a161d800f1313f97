package dev.bakeoff.benchmarks.internal.options;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A library's name, as JBang spells it.
 *
 * @param version empty where a bill of materials is to give it. JBang's {@code 2.13+} is the range
 *     from there up.
 */
public record MavenCoordinates(
    String group, String artifact, String version, String classifier, String type) {
  private static final Pattern FORM =
      Pattern.compile(
          "(\\w[\\w.-]*):(\\w[\\w.-]*)(?::([\\w\\[(][\\w.+,\\[\\]()-]*)(?::([\\w.-]+))?)?(?:@(jar|pom))?");

  /** A formatter puts a space after the slashes. */
  private static final Pattern LINE =
      Pattern.compile("//(?:DEPS\\s| DEPS\\s(?=\\S+:))(.*?)(\\s//.*)?");

  /** {@code ${name}} or {@code ${name:default}}. */
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^:}]+)(?::([^}]*))?}");

  /** A comma between names, and not one within a range of versions. */
  private static final String BETWEEN = "[\\s;]+|,(?![^\\[(]*[\\])])";

  /**
   * Reads {@code group:artifact:version}.
   *
   * @param place where the user wrote it
   */
  public static List<MavenCoordinates> parse(String place, String text) {
    return Stream.of(text.split(BETWEEN))
        .filter(word -> !word.isEmpty())
        .map(word -> one(place, word))
        .toList();
  }

  private static MavenCoordinates one(String place, String word) {
    Matcher parts = FORM.matcher(word);
    if (!parts.matches()) {
      throw new BadInputException(
          "%s: '%s' should be group:artifact:version".formatted(place, Words.cut(word, 100)));
    }
    return new MavenCoordinates(
        parts.group(1),
        parts.group(2),
        requireNonNullElse(parts.group(3), "").replaceFirst("^(\\w.*)\\+$", "[$1,)"),
        requireNonNullElse(parts.group(4), ""),
        requireNonNullElse(parts.group(5), "jar"));
  }

  /** Those of the {@code //DEPS} lines of a source file. */
  public static List<MavenCoordinates> declaredIn(String file, String source) {
    List<String> lines = source.lines().toList();
    List<MavenCoordinates> all = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher line = LINE.matcher(lines.get(i));
      if (line.matches()) {
        String place = file + ":" + (i + 1);
        all.addAll(parse(place, withProperties(place, line.group(1))));
      }
    }
    return all;
  }

  private static String withProperties(String place, String text) {
    return PROPERTY
        .matcher(text)
        .replaceAll(
            found -> {
              String name = found.group(1);
              String value =
                  name.startsWith("env.")
                      ? System.getenv(name.substring(4))
                      : System.getProperty(name);
              if (value == null && found.group(2) == null) {
                throw new BadInputException(
                    "%s: %s has no value; give it a default, as in ${%s:1.0}"
                        .formatted(place, found.group(), name));
              }
              return Matcher.quoteReplacement(value != null ? value : found.group(2));
            });
  }

  /** Without any that an earlier one names too, in whatever version. */
  public static List<MavenCoordinates> firstOfEach(List<MavenCoordinates> all) {
    Set<List<String>> seen = new HashSet<>();
    return all.stream()
        .filter(one -> seen.add(List.of(one.group, one.artifact, one.classifier)))
        .toList();
  }

  public boolean isBom() {
    return type.equals("pom");
  }

  @Override
  public String toString() {
    return Stream.of(group, artifact, version, classifier)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(":"))
        + (isBom() ? "@pom" : "");
  }
}
