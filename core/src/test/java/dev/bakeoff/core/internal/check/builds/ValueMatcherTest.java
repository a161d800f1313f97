package dev.bakeoff.core.internal.check.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.builds.BuildCheck.Report;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Two builds of the same classes, each in a class loader of its own. */
class ValueMatcherTest {
  private static final String PAIR = "record R(int a, int b) {}";
  private static final String CACHED = "record R(int a, int b, Object cache) {}";
  private static final String EQUALS =
      """
      public boolean equals(Object o) { return o instanceof R r && r.a == a; }
      public int hashCode() { return a; }
      """;
  private static final String CHAIN =
      """
      static class R { int a; R next; R back; %s }
      static R chain(int last, boolean both) {
        R head = new R();
        head.a = last;
        for (int i = 0; i < 5000; i++) {
          R r = new R();
          r.next = head;
          head.back = both ? r : null;
          head = r;
        }
        return head;
      }
      """;

  private enum Outcome {
    AGREES,
    WRONG,
    UNJUDGED
  }

  /** Each build is its declarations, then {@code =>}, then a value. */
  @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
  private enum Change {
    FIELD_ADDED(PAIR + "=> new R(1, 2)", CACHED + "=> new R(1, 2, 3)", Outcome.AGREES, "R.cache"),
    FIELD_REMOVED(CACHED + "=> new R(1, 2, 3)", PAIR + "=> new R(1, 2)", Outcome.AGREES, "R.cache"),
    FIELDS_REORDERED(
        PAIR + "=> new R(1, 2)", "record R(int b, int a) {} => new R(2, 1)", Outcome.AGREES),
    VALUES_SWAPPED(
        PAIR + "=> new R(1, 2)", "record R(int b, int a) {} => new R(1, 2)", Outcome.WRONG),
    VALUE_CHANGED_BESIDE_A_NEW_FIELD(
        PAIR + "=> new R(1, 2)", CACHED + "=> new R(1, 9, 3)", Outcome.WRONG, "R.cache"),
    VALUE_CHANGED_BESIDE_A_LOST_FIELD(
        CACHED + "=> new R(1, 2, 3)", PAIR + "=> new R(1, 9)", Outcome.WRONG, "R.cache"),
    FIELD_ADDED_DEEP_DOWN(
        PAIR + "record Box(Object o) {} => new Box(Map.of(0, List.of(new R(1, 2))))",
        CACHED + "record Box(Object o) {} => new Box(Map.of(0, List.of(new R(1, 2, 3))))",
        Outcome.AGREES,
        "R.cache"),
    CACHE_HOLDS_THE_SAME_CLASS(
        PAIR + "=> new R(1, 2)",
        CACHED + "=> new R(1, 2, new R(7, 8, null))",
        Outcome.AGREES,
        "R.cache"),
    SET_IN_ANOTHER_ORDER(
        CACHED + "=> new LinkedHashSet<>(List.of(new R(1, 2, 5), new R(3, 4, 6)))",
        PAIR + "=> new LinkedHashSet<>(List.of(new R(3, 4), new R(1, 2)))",
        Outcome.AGREES,
        "R.cache"),
    SET_WITH_FIELDS_MIXED_UP(
        CACHED + "=> Set.of(new R(1, 2, 5), new R(3, 4, 6))",
        PAIR + "=> Set.of(new R(1, 4), new R(3, 2))",
        Outcome.WRONG,
        "R.cache"),
    LIST_IN_ANOTHER_ORDER("=> List.of(1, 2)", "=> List.of(2, 1)", Outcome.WRONG),
    OBJECT_NO_LONGER_SHARED(
        PAIR + "=> Collections.nCopies(2, new R(1, 2))",
        PAIR + "=> List.of(new R(1, 2), new R(1, 2))",
        Outcome.AGREES),
    TO_STRING_CHANGED(
        valueClass("int a = 1;", "\"old\""), valueClass("int a = 1;", "\"new\""), Outcome.AGREES),
    TO_STRING_HIDES_A_DIFFERENCE(
        valueClass("int a = 1;", "\"R\""), valueClass("int a = 2;", "\"R\""), Outcome.WRONG),
    FIELD_THAT_EQUALS_IGNORES(
        valueClass("int a = 1, spare = 4;", "\"R\" + a"),
        valueClass("int a = 1, spare = 8;", "\"R\" + a"),
        Outcome.AGREES),
    EQUALS_WEAKENED(
        valueClass("int a = 1, b = 2;", "\"R\"").replace("r.a == a", "r.a == a && r.b == b"),
        valueClass("int a = 1, b = 3;", "\"R\""),
        Outcome.WRONG),
    FIELD_WIDENED(
        PAIR + "=> new R(1, 2)", "record R(long a, int b) {} => new R(1, 2)", Outcome.AGREES),
    FIELD_WIDENED_AND_CHANGED(
        PAIR + "=> new R(1, 2)",
        "record R(long a, int b) {} => new R(1 + (1L << 32), 2)",
        Outcome.WRONG),
    KEPT_HASH_OF_ANOTHER_JVM(
        valueClass("int a = 1, hash = 4;", "\"R\" + a").replace("return a;", "return hash;"),
        valueClass("int a = 1, hash = 8;", "\"R\" + a").replace("return a;", "return hash;"),
        Outcome.AGREES),
    JDK_VALUES_KEPT(
        "=> List.of(\"a\", new BigDecimal(\"1.5\"), LocalDate.of(2020, 1, 2), 0.0)",
        "=> List.of(\"a\", BigDecimal.valueOf(15, 1), LocalDate.parse(\"2020-01-02\"), -0.0)",
        Outcome.AGREES),
    EQUAL_HASH_CODES("=> \"Aa\"", "=> \"BB\"", Outcome.WRONG),
    ARRAYS_WITH_EQUAL_HASH_CODES("=> new int[] {0, 31}", "=> new int[] {1, 0}", Outcome.WRONG),
    COMPLEMENT("=> new long[] {0}", "=> new long[] {-1}", Outcome.WRONG),
    MILLISECOND_THAT_TO_STRING_HIDES("=> new Date(1)", "=> new Date(2)", Outcome.WRONG),
    PATH_KEPT(
        "=> java.nio.file.Path.of(\"a\")", "=> new java.io.File(\"a\").toPath()", Outcome.AGREES),
    PATH_CHANGED(
        "=> java.nio.file.Path.of(\"a\")", "=> java.nio.file.Path.of(\"b\")", Outcome.WRONG),
    SORTED_THE_OTHER_WAY(
        "=> new TreeSet<>(Set.of(1, 2))",
        "=> new TreeSet<>(Set.of(1, 2)).descendingSet()",
        Outcome.WRONG),
    TO_STRING_AND_HASH_CODE_HIDE_A_DIFFERENCE(
        valueClass("int a = 1;", "\"R\"").replace("return a;", "return 0;"),
        valueClass("int a = 2;", "\"R\"").replace("return a;", "return 0;"),
        Outcome.WRONG),
    EQUALS_READS_A_NEW_FIELD(
        valueClass("int b = 1, a = 0;", "\"R\"")
            .replace("a = 0", "c")
            .replace("r.a == a", "r.b == b")
            .replace("return a;", "return b;"),
        valueClass("int b = 2, c, a = 2;", "\"R\""),
        Outcome.WRONG,
        "R.a"),
    SERIALIZABLE_CLASS_WITH_A_NEW_METHOD(
        valueClass("int a = 1, spare = 4;", "\"R\"")
            .replace("class R", "class R implements java.io.Serializable"),
        valueClass("int a = 1, spare = 8; public void added() {}", "\"R\"")
            .replace("class R", "class R implements java.io.Serializable"),
        Outcome.AGREES),
    STRING_CHANGED("=> \"a\"", "=> \"b\"", Outcome.WRONG),
    DECIMAL_CHANGED("=> BigDecimal.ONE", "=> BigDecimal.TEN", Outcome.WRONG),
    DATE_CHANGED("=> LocalDate.of(2020, 1, 2)", "=> LocalDate.of(2020, 1, 3)", Outcome.WRONG),
    INHERITED_JDK_STATE_CHANGED(
        "=> new BigDecimal(1) {}", "=> new BigDecimal(2) {}", Outcome.WRONG),
    NO_FIELD_SHARED(
        "record R(int a) {} => new R(1)",
        "record R(int b) {} => new R(1)",
        Outcome.UNJUDGED,
        "R.a",
        "R.b"),
    NO_FIELD_SHARED_BESIDE_A_DIFFERENCE(
        "record R(int a) {} => List.of(new R(1), 1)",
        "record R(int b) {} => List.of(new R(1), 2)",
        Outcome.WRONG,
        "R.a",
        "R.b"),
    NO_FIELD_TO_SHARE("record R() {} => new R()", "record R() {} => new R()", Outcome.AGREES),
    CLASS_RENAMED(
        PAIR + "=> new R(1, 2)",
        "record S(int a, int b, int c) {} => new S(1, 2, 3)",
        Outcome.AGREES,
        "S.c"),
    ANOTHER_CLASS_ANSWERS(
        PAIR + "record None() {} => new R(1, 2)",
        PAIR + "record None() {} => new None()",
        Outcome.WRONG),
    SUBCLASS_WITH_THE_SAME_EQUALS(
        "static class R { int a = 1;" + EQUALS + "} => new R()",
        "static class R { int a = 1;" + EQUALS + "} static class S extends R {} => new S()",
        Outcome.AGREES),
    END_OF_A_LONG_CHAIN(
        CHAIN.formatted("") + "=> chain(1, false)",
        CHAIN.formatted("") + "=> chain(2, false)",
        Outcome.WRONG),
    CYCLES_KEPT(
        CHAIN.formatted("int cache;") + "=> chain(1, true)",
        CHAIN.formatted("") + "=> chain(1, true)",
        Outcome.AGREES,
        "R.cache"),
    FAR_END_OF_CYCLES(
        CHAIN.formatted("") + "=> chain(1, true)",
        CHAIN.formatted("") + "=> chain(2, true)",
        Outcome.WRONG);

    final String old;
    final String now;
    final Outcome outcome;
    final List<String> uncompared;

    Change(String old, String now, Outcome outcome, String... uncompared) {
      this.old = old;
      this.now = now;
      this.outcome = outcome;
      this.uncompared = List.of(uncompared);
    }
  }

  private static URLClassLoader oldBuild;
  private static URLClassLoader newBuild;

  private static String valueClass(String fields, String text) {
    return "static class R { %s %s public String toString() { return %s; } } => new R()"
        .formatted(fields, EQUALS, text);
  }

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    oldBuild = build(folder.resolve("old"), change -> change.old);
    newBuild = build(folder.resolve("new"), change -> change.now);
  }

  @AfterAll
  static void close() throws IOException {
    oldBuild.close();
    newBuild.close();
  }

  private static URLClassLoader build(Path folder, Function<Change, String> side)
      throws IOException {
    var source = new StringBuilder("import java.math.*; import java.time.*; import java.util.*;");
    for (Change change : Change.values()) {
      source.append(
          "class %s implements java.util.concurrent.Callable<Object> { %s; } }\n"
              .formatted(
                  change, side.apply(change).replace("=>", "public Object call() { return")));
    }
    Path file = Files.writeString(Files.createDirectory(folder).resolve("Build.java"), source);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "" + file))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()});
  }

  private static Object value(ClassLoader build, Change change) throws Exception {
    var constructor = build.loadClass(change.name()).getDeclaredConstructor();
    constructor.setAccessible(true);
    return ((Callable<?>) constructor.newInstance()).call();
  }

  private static ProblemDefinition problem(Object input, Object answer) {
    return Problem.named("fixed")
        .workload("one", random -> input)
        .reference("reference", ignored -> answer)
        .build()
        .definition();
  }

  private static Report compare(ProblemDefinition old, ProblemDefinition now) {
    var check = Sides.check(Sides.of(old, oldBuild, now, newBuild));
    check.compare(Side.REFERENCE, new InputSource.Pool(new InputSet("one", null, null), 1));
    return check.report();
  }

  private static Outcome outcome(Report report) {
    if (report.candidateFault() != null) {
      return Outcome.WRONG;
    }
    assertThat(report.compared() + report.uncompared()).isOne();
    return report.uncompared() > 0 ? Outcome.UNJUDGED : Outcome.AGREES;
  }

  @ParameterizedTest
  @EnumSource
  void answersAreComparedByWhatBothBuildsHave(Change change) throws Exception {
    Report report =
        compare(problem(0, value(oldBuild, change)), problem(0, value(newBuild, change)));

    assertThat(outcome(report)).isEqualTo(change.outcome);
    assertThat(report.unshared()).isEqualTo(change.uncompared);
  }

  @ParameterizedTest
  @EnumSource
  void aWrongAnswerCountsOnlyOnAnInputThatIsTheSame(Change change) throws Exception {
    Report report =
        compare(problem(value(oldBuild, change), 1), problem(value(newBuild, change), 2));

    // The new build owes the same answer for inputs that its own equals calls the same.
    boolean sameInput = change.outcome == Outcome.AGREES || change == Change.EQUALS_WEAKENED;
    assertThat(outcome(report)).isEqualTo(sameInput ? Outcome.WRONG : Outcome.UNJUDGED);
    assertThat(report.unshared()).isEqualTo(change.uncompared);
  }

  @ParameterizedTest
  @CsvSource({
    "VALUES_SWAPPED, true, AGREES",
    "VALUES_SWAPPED, false, WRONG",
    "VALUE_CHANGED_BESIDE_A_NEW_FIELD, true, AGREES",
    "VALUE_CHANGED_BESIDE_A_LOST_FIELD, false, WRONG",
    "FAR_END_OF_CYCLES, true, UNJUDGED"
  })
  void anEquivalenceJudgesAnswersThatAreNotSerializable(
      Change change, boolean lenient, Outcome expected) throws Exception {
    Object old = value(oldBuild, change);
    Object now = value(newBuild, change);
    Function<Object, ProblemDefinition> problem =
        answer ->
            Problem.named("fixed")
                .workload("one", random -> 0)
                .reference("reference", ignored -> answer)
                .equivalence((a, b) -> a.getClass() == b.getClass() && (lenient || a.equals(b)))
                .build()
                .definition();

    assertThat(outcome(compare(problem.apply(old), problem.apply(now)))).isEqualTo(expected);
  }

  @Test
  void anAnswerThatShowsNothingOfItselfIsNotCompared() {
    assertThat(outcome(compare(problem(0, new Random(1)), problem(0, new Random(2)))))
        .isEqualTo(Outcome.UNJUDGED);
  }
}
