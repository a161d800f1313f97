package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.check.CrossCheck;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Problems that a cross-check once got wrong, each standing for its kind. They are checked in this
 * JVM, for speed.
 */
class KnownCasesTest implements CrossCheck.Host {
  static final Path CASES = Cli.ROOT.resolve("app/src/test/resources/cases");

  @TempDir static Path classes;
  private static ClassLoader loader;

  private final Map<String, CheckFailure> failures = new HashMap<>();
  private final List<String> notes = new ArrayList<>();

  @BeforeAll
  static void compile() throws IOException {
    try (Stream<Path> files = Files.list(CASES)) {
      String[] arguments =
          Stream.concat(
                  Stream.of("-proc:none", "-d", classes.toString()), files.map(Path::toString))
              .toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    }
    loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
  }

  @Override
  public void failed(CheckFailure failure) {
    failures.put(failure.strategy(), failure);
  }

  @Override
  public void note(Note note) {
    notes.add(note.toString());
  }

  @Override
  public long weigh(List<Object> roots) {
    return roots.size() * 200_000L;
  }

  private static ProblemDefinition load(String name) throws ReflectiveOperationException {
    return ((ProblemProvider) loader.loadClass(name).getConstructor().newInstance())
        .problem()
        .definition();
  }

  private static CheckPlan plan(ProblemDefinition problem, boolean small) {
    ProblemDefinition.Generator workload = problem.workloads().get(0);
    var set =
        new InputSet(
            workload.name(),
            workload.sized() ? Math.min(20_000, Collections.max(problem.sizes())) : null,
            null);
    return new CheckPlan(
        1, Duration.ofSeconds(30), List.of(set), small ? null : 2, small, List.of());
  }

  private Optional<CrossCheck.Outcome> check(ProblemDefinition problem, boolean small) {
    return CrossCheck.run(
        problem, problem.strategies(), plan(problem, small), new UserCodeMonitor(), this);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RareSize        | wrong-at-256-512-768   | wrong-answer  | 256 in all
          Tree            | wrong-values           | wrong-answer  | at .value
          Transient       | zeros                  | wrong-answer  | .equivalence
          Fields          | wrong-balance          | wrong-answer  | at .balance
          Fields          | wrong-start            | wrong-answer  | at .start
          FieldNames      | wrong                  | wrong-answer  | at .conversionRate
          RecordList      | wrong-total            | wrong-answer  | at .total
          ListVsSet       | unsorted-set           | wrong-answer  | at [0]
          ListVsSet       | unsorted-map-values    | wrong-answer  | at [0]
          ExceptionAnswer | wrong-message          | wrong-answer  | .message
          Stats           | all-zero               | wrong-answer  | at .sum
          BufNoFlip       | wrong-bytes            | wrong-answer  | at .behind[0]
          Scratch         | forgets-clear          | wrong-answer  | before the reference
          SharedView      | forgets-clear-and-loop | wrong-answer  | before the reference
          Entity          | sort-in-place          | changed-input | at .prices[0]
          Lru             | get                    | changed-input | from 0=
          MinLength       | wide                   | threw         | Contender.sizes or .accepts
          ShrinkDuplicates | bad                   | wrong-answer  | [0, 0]
          FixedCE         | wrong                  | wrong-answer  | [777]
          Buf             | wrong                  | wrong-answer  | remaining=[1]
          """)
  void isRejectedWithTheCause(String name, String strategy, String reason, String cause)
      throws Exception {
    check(load(name), true);
    CheckFailure failure = failures.get(strategy);
    assertThat(failure.reason()).hasToString(reason);
    assertThat(failure.detail() + failure.origin().text()).contains(cause);
  }

  @Test
  void aRightStrategyPassesBesideWrongOnes() throws Exception {
    check(load("Buf"), true);
    assertThat(failures).containsOnlyKeys("wrong", "consume");

    ProblemDefinition problem = load("Buf");
    List<StrategyCode> right = List.of(problem.strategy("direct"));
    var outcome = CrossCheck.run(problem, right, plan(problem, true), new UserCodeMonitor(), this);
    assertThat(outcome.orElseThrow().passed().get("direct")).isPositive();
  }

  @ParameterizedTest
  @CsvSource({
    "Chars, true,",
    "LazyField, true,",
    "GraphOut, false,",
    "LinkedEq, false,",
    "SameThrow, true, the reference threw"
  })
  @Tag("slow")
  void passes(String name, boolean small, String note) throws Exception {
    assertThat(check(load(name), small).orElseThrow().passed())
        .hasSize(2)
        .allSatisfy((strategy, inputs) -> assertThat(inputs).isPositive());
    assertThat(failures).isEmpty();
    if (note == null) {
      assertThat(notes).isEmpty();
    } else {
      assertThat(notes).anyMatch(sentence -> sentence.contains(note));
    }
  }

  @Test
  void aRoundingDifferenceIsShownWithItsRemedy() throws Exception {
    var provider = (ProblemProvider) loader.loadClass("Sum").getConstructor().newInstance();
    Problem.Builder<?, ?> sum = provider.problem().toBuilder().pool(2);
    assertThat(check(sum.tolerance(1e-9).build().definition(), false).orElseThrow().passed())
        .hasSize(4);

    ProblemDefinition exact = sum.tolerance(0).build().definition();
    CrossCheck.run(
        exact,
        List.of(exact.strategy("block-512")),
        plan(exact, false),
        new UserCodeMonitor(),
        this);
    assertThat(failures.get("block-512").detail()).containsPattern("at \\[5\\d\\d] .*\\.tolerance");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Subtract", "AbsMin", "Midpoint", "Reverse", "NanSort"})
  void isDoubtedOnASmallInput(String name) throws Exception {
    ProblemDefinition problem = load(name);
    EdgeSearch.run(
        problem,
        problem.strategies(),
        plan(problem, true),
        new EdgeSearch.Request(0.3, List.of(), null, null),
        new UserCodeMonitor(() -> 0),
        found -> failed(found.failure()));
    assertThat(failures.values())
        .singleElement()
        .satisfies(doubt -> assertThat(doubt.origin().text()).hasSizeLessThan(50));
  }

  @Test
  void aLazyViewIsNoticed() throws Exception {
    var footprints = check(load("LazyView"), true).orElseThrow().pools().get(0).footprints();
    assertThat(footprints.get("view").untimed()).isEqualTo(UntimedWork.LAZY_VIEW);
    assertThat(footprints.get("eager").untimed()).isNull();
  }

  /** The detector compares times, so the clock here moves only by the work that is done. */
  @Test
  void aStrategyThatRemembersItsInputsIsNoticed() {
    var clock = new AtomicLong();
    Function<int[], Integer> hash =
        a -> {
          clock.addAndGet(1_000);
          return Arrays.hashCode(a);
        };
    var remembered = new IdentityHashMap<int[], Integer>();
    ProblemDefinition problem =
        Problem.<int[], Integer>named("memo")
            .workload("random", (size, random) -> random.ints(size).toArray())
            .sizes(100)
            .pool(64)
            .reference("plain", hash::apply)
            .strategy("memo", a -> remembered.computeIfAbsent(a, hash))
            .build()
            .definition();

    var outcome =
        CrossCheck.run(
            problem,
            problem.strategies(),
            plan(problem, true),
            new UserCodeMonitor(() -> clock.addAndGet(20)),
            this);

    var footprints = outcome.orElseThrow().pools().get(0).footprints();
    assertThat(footprints.get("memo").untimed()).isEqualTo(UntimedWork.REMEMBERS_INPUTS);
    assertThat(footprints.get("plain").untimed()).isNull();
  }
}
