package dev.bakeoff.benchmarks.internal.options;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user said of one variant.
 *
 * @param name null unless it was given with {@code --variant}
 * @param home null for the JVM that runs the kit
 * @param classPath comes before the common one, so that its version of a library is the one that
 *     runs
 */
public record VariantOptions(
    @Nullable String name,
    @Nullable Path home,
    List<String> jvmArgs,
    List<String> classPath,
    List<String> deps) {
  private static final int MAX_SWEPT_VALUES = 100;
  private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*+\"|'[^']*+')++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  /** Reads NAME=OPTIONS, where quotes keep a value with spaces together. */
  public static VariantOptions parse(String text) {
    int equals = text.indexOf('=');
    String options = text.substring(equals + 1);
    if (equals < 0 || text.startsWith("-")) {
      throw new BadInputException(
          "--variant '"
              + text
              + "' needs a name first, as in 'parallel=--jvm-arg -XX:+UseParallelGC'");
    } else if (!WORD.matcher(options).replaceAll("").isBlank()) {
      throw new BadInputException("--variant '" + text + "' has a quote that is not closed");
    }
    return of(
        text.substring(0, equals),
        WORD.matcher(options)
            .results()
            .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
            .toList());
  }

  public static VariantOptions of(String name, List<String> words) {
    if (!name.matches("[\\p{L}\\w][\\p{L}\\w.+-]*")) {
      throw new BadInputException(
          "a variant's name is made of letters, digits and . _ + -, and cannot be '" + name + "'");
    }
    Map<String, List<String>> values =
        Map.of(
            "--jvm",
            new ArrayList<>(),
            "--jvm-arg",
            new ArrayList<>(),
            "--class-path",
            new ArrayList<>(),
            "--dep",
            new ArrayList<>());
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      String[] parts = word.split("=", 2);
      List<String> given = values.get(parts[0].equals("-cp") ? "--class-path" : parts[0]);
      if (given == null) {
        throw new BadInputException(
            "the variant %s has '%s', but takes only --jvm HOME, --jvm-arg ARG, --class-path CP and --dep NAME"
                .formatted(name, word));
      } else if (parts.length == 1 && !rest.hasNext()) {
        throw new BadInputException("in the variant %s, %s lacks its value".formatted(name, word));
      }
      given.add(parts.length == 2 ? parts[1] : rest.next());
    }
    List<String> homes = requireNonNull(values.get("--jvm"));
    if (homes.size() > 1) {
      throw new BadInputException(
          "the variant " + name + " has more than one --jvm; make a variant for each");
    }
    return new VariantOptions(
        name,
        homes.isEmpty() ? null : Path.of(homes.get(0)),
        requireNonNull(values.get("--jvm-arg")),
        requireNonNull(values.get("--class-path")),
        requireNonNull(values.get("--dep")));
  }

  /** One for each value of NAME=V,..., which its JVM gets as a system property. */
  public static List<VariantOptions> sweep(String text) {
    String[] parts = text.split("=", 2);
    List<String> values =
        parts.length < 2
            ? List.of()
            : Stream.of(parts[1].split(",", -1)).map(String::strip).toList();
    if (!parts[0].matches("[\\p{L}\\w][\\p{L}\\w.-]*")
        || values.size() < 2
        || values.contains("")) {
      throw new BadInputException(
          "--sweep takes a property and two or more values, as cutoff=8,16,32, and not '"
              + text
              + "'");
    } else if (values.size() > MAX_SWEPT_VALUES) {
      throw new BadInputException("--sweep takes " + MAX_SWEPT_VALUES + " values at most");
    }
    Names.requireUsable("--sweep", values);
    return values.stream()
        .map(value -> parts[0] + "=" + value)
        .map(name -> new VariantOptions(name, null, List.of("-D" + name), List.of(), List.of()))
        .toList();
  }

  /** The property of which this is one value; null outside a sweep. */
  public @Nullable String sweptProperty() {
    return name == null || !name.contains("=") ? null : name.split("=", 2)[0];
  }

  /** As {@link #parse} reads it. */
  public String asArgument() {
    return Stream.of(
            Stream.ofNullable(home).map(path -> "--jvm " + quote(path.toString())),
            jvmArgs.stream().map(arg -> "--jvm-arg " + quote(arg)),
            classPath.stream().map(path -> "--class-path " + quote(path)),
            deps.stream().map(dep -> "--dep " + quote(dep)))
        .flatMap(options -> options)
        .collect(Collectors.joining(" ", name + "=", ""));
  }

  private static String quote(String word) {
    return word.matches("[^\\s\"']+") ? word : '"' + word.replace("\"", "\"'\"'\"") + '"';
  }

  /** All that are to race, each with the common options too. */
  public static List<VariantOptions> all(
      List<VariantOptions> named, List<Path> homes, List<String> jvmArgs) {
    List<@Nullable Path> common = new ArrayList<>(homes);
    if (common.isEmpty()) {
      common.add(null);
    }
    if (named.isEmpty()) {
      return common.stream()
          .map(home -> new VariantOptions(null, home, jvmArgs, List.of(), List.of()))
          .toList();
    } else if (homes.size() > 1) {
      throw new BadInputException(
          "beside --variant there can be only one --jvm; give each variant its own");
    }
    Names.requireUsable(
        "variant", named.stream().map(variant -> requireNonNull(variant.name)).toList());
    return named.stream()
        .map(
            v ->
                new VariantOptions(
                    v.name,
                    v.home == null ? common.get(0) : v.home,
                    Stream.concat(jvmArgs.stream(), v.jvmArgs.stream()).toList(),
                    v.classPath,
                    v.deps))
        .toList();
  }

  /** Says in which variant the user's input is at fault. */
  public <T> T namingVariantInErrors(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw name == null
          ? e
          : new BadInputException("in the variant " + name + ", " + e.getMessage());
    }
  }
}
