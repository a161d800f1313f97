package dev.bakeoff.benchmarks.internal.grouping;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.text.Names;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the rivals among JMH benchmarks, and the param that is their size. */
public final class BenchmarkGrouping {
  /**
   * As {@link Options#by}: classes compete, on methods of one name. No param can have this name.
   */
  private static final String CLASS = "class";

  /**
   * What the user said; null leaves it to be found.
   *
   * @param by the param whose values compete, or "class"
   */
  public record Options(@Nullable String by, @Nullable String sizeParam) {
    public static final Options NONE = new Options(null, null);
  }

  /** The case that a benchmark belongs to. */
  public record Place(Series series, @Nullable Long size, @Nullable String sizeUnit) {}

  /** How one class is grouped. Where {@code by} is null, its methods compete. */
  private record Rule(@Nullable String by, @Nullable String size) {}

  private final Options options;
  private final Map<String, List<BenchmarkKey>> classes;
  private final Map<String, Rule> rules = new LinkedHashMap<>();
  private final Map<String, Long> simpleNames;

  /**
   * @param sources the benchmarks of each file or build. They are grouped alike, so that they can
   *     be compared.
   */
  public BenchmarkGrouping(Options options, List<List<BenchmarkKey>> sources) {
    this.options = options;
    List<BenchmarkKey> all = sources.stream().flatMap(List::stream).distinct().toList();
    this.classes = group(all, BenchmarkKey::type);
    this.simpleNames =
        classes.values().stream()
            .collect(Collectors.groupingBy(c -> c.get(0).simpleType(), Collectors.counting()));
    requireNamed(all);
    classes.forEach((type, own) -> rules.put(type, new Rule(options.by, size(own))));
    if (options.by == null) {
      regroup(sources);
    }
    List<BenchmarkKey> byClass = all.stream().filter(one -> CLASS.equals(rule(one).by)).toList();
    // Rivals must agree on the size, even where each class has only one.
    for (List<BenchmarkKey> rivals : group(byClass, BenchmarkKey::method).values()) {
      String size = size(rivals);
      if (size != null) {
        rivals.forEach(one -> rules.put(one.type(), new Rule(CLASS, size)));
      }
    }
  }

  private void requireNamed(List<BenchmarkKey> all) {
    List<String> params =
        all.stream().flatMap(one -> one.params().keySet().stream()).distinct().toList();
    if (CLASS.equals(options.by)) {
      if (group(all, BenchmarkKey::method).values().stream()
          .allMatch(alike -> group(alike, BenchmarkKey::type).size() < 2)) {
        throw new BadInputException(
            "--by class names no rivals: no two classes have a method of one name");
      }
    } else if (options.by != null) {
      Names.find("param", options.by, params, Function.identity());
    }
    if (options.sizeParam != null) {
      Names.find("param", options.sizeParam, params, Function.identity());
      if (options.sizeParam.equals(options.by)) {
        throw new BadInputException("--by and --size-param name the same param");
      }
    }
  }

  private @Nullable String size(List<BenchmarkKey> some) {
    return options.sizeParam != null
        ? options.sizeParam
        : new ParamRoleGuesser(some, options.by).size();
  }

  /** Finds other rivals for each class whose methods have none. */
  private void regroup(List<List<BenchmarkKey>> sources) {
    Set<String> lonely = new LinkedHashSet<>(classes.keySet());
    for (List<BenchmarkKey> source : sources) {
      group(source, this::place).values().stream()
          .filter(rows -> rows.size() > 1)
          .forEach(rows -> lonely.remove(rows.get(0).type()));
    }
    Map<String, String> params = new HashMap<>();
    lonely.forEach(type -> rivalParam(type).ifPresent(param -> params.put(type, param)));
    // A param may as well name inputs, so classes go first unless its name says otherwise.
    Set<String> byClass =
        sharingMethods(
            lonely.stream()
                .filter(type -> !ParamRoleGuesser.namesRivals(params.getOrDefault(type, "")))
                .toList());
    for (String type : lonely) {
      rules.put(
          type,
          new Rule(
              byClass.contains(type) ? CLASS : params.get(type),
              requireNonNull(rules.get(type)).size));
    }
  }

  private Optional<String> rivalParam(String type) {
    return new ParamRoleGuesser(requireNonNull(classes.get(type)), options.by).rivals();
  }

  /**
   * Of these classes, those with a method that another has too, with the same params. They must be
   * half of their package: in a large one, a few share a name such as "measure" by chance.
   */
  private Set<String> sharingMethods(Collection<String> types) {
    List<BenchmarkKey> all =
        types.stream().flatMap(type -> requireNonNull(classes.get(type)).stream()).toList();
    Set<String> sharing = new LinkedHashSet<>();
    for (List<BenchmarkKey> alike :
        group(all, one -> List.of(one.method(), one.mode(), one.params().keySet())).values()) {
      Set<String> owners = group(alike, BenchmarkKey::type).keySet();
      if (owners.size() > 1) {
        sharing.addAll(owners);
      }
    }
    Map<String, Long> balance =
        classes.keySet().stream()
            .collect(
                Collectors.groupingBy(
                    BenchmarkGrouping::packageOf,
                    Collectors.summingLong(type -> sharing.contains(type) ? 1 : -1)));
    sharing.removeIf(type -> balance.getOrDefault(packageOf(type), 0L) < 0);
    return sharing;
  }

  private static String packageOf(String type) {
    return type.replaceFirst("(^|\\.)(\\p{Lu}.*|[^.]*)$", "");
  }

  private static <K> Map<K, List<BenchmarkKey>> group(
      List<BenchmarkKey> all, Function<BenchmarkKey, K> key) {
    return all.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  private Rule rule(BenchmarkKey one) {
    return requireNonNull(rules.get(one.type()));
  }

  public Place place(BenchmarkKey one) {
    Rule rule = rule(one);
    Map<String, String> params = new TreeMap<>(one.params());
    String written = rule.size == null ? null : params.remove(rule.size);
    Long size = written == null ? null : SizeParamParser.parse(written);
    if (written != null && size == null) {
      throw new BadInputException(
          "--size-param %s has the value '%s', which is not a whole number"
              .formatted(rule.size, Words.cut(written, 20)));
    }
    boolean byValue = rule.by != null && params.remove(rule.by) != null;
    String problem =
        CLASS.equals(rule.by)
            ? one.method()
            : byValue ? one.type() + "." + one.method() : one.type();
    String workload = params.remove(ParamRoleGuesser.WORKLOAD);
    return new Place(
        new Series(problem, workload, one.mode(), Metric.MEAN, params),
        size,
        size == null ? null : "the param " + rule.size);
  }

  /** What its row is called. */
  public String name(BenchmarkKey one) {
    String by = rule(one).by;
    if (CLASS.equals(by)) {
      return simpleNames.getOrDefault(one.simpleType(), 0L) > 1 ? one.type() : one.simpleType();
    }
    return by == null ? one.method() : one.params().getOrDefault(by, one.method());
  }

  /** What was chosen for the user, and what else might be meant. */
  public List<Note> notes() {
    Map<Remark, List<String>> types = new LinkedHashMap<>();
    Set<String> sharing = sharingMethods(classes.keySet());
    rules.forEach(
        (type, rule) -> {
          String simple = requireNonNull(classes.get(type)).get(0).simpleType();
          remarks(type, rule, sharing.contains(type))
              .forEach(remark -> types.computeIfAbsent(remark, r -> new ArrayList<>()).add(simple));
        });
    return types.entrySet().stream()
        .map(e -> e.getKey().kind.of(Words.shortenedList(e.getValue(), 3), e.getKey().about))
        .toList();
  }

  /** A note, before the classes that it holds for are known. */
  private record Remark(NoteKind kind, String about) {}

  private List<Remark> remarks(String type, Rule rule, boolean sharesMethods) {
    List<Remark> remarks = new ArrayList<>();
    if (options.sizeParam == null && rule.size != null && !rule.size.equals("size")) {
      remarks.add(new Remark(NoteKind.SIZE_PARAM_GUESSED, rule.size));
    }
    if (options.by != null) {
      return remarks;
    }
    if (rule.by != null) {
      String rivals = rule.by.equals(CLASS) ? "the classes" : "the values of " + rule.by;
      remarks.add(new Remark(NoteKind.RIVALS_GUESSED, rivals));
      return remarks;
    }
    rivalParam(type)
        .ifPresent(param -> remarks.add(new Remark(NoteKind.RIVALS_MAY_BE_PARAM, param)));
    if (sharesMethods) {
      remarks.add(new Remark(NoteKind.RIVALS_MAY_BE_CLASSES, ""));
    }
    return remarks;
  }
}
