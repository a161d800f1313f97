package dev.bakeoff.core.internal.check.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.Strategy;
import dev.bakeoff.core.internal.check.builds.BuildCheck.Report;
import dev.bakeoff.core.internal.check.builds.Discrepancy.Kind;
import dev.bakeoff.core.internal.check.edges.Recipe;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.results.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two builds of one reference, on each source of inputs. */
@Tag("slow")
class BuildCheckTest {
  private static final InputSource SMALL = new InputSource.Small("w");
  private static final InputSet RACED = new InputSet("w", 100, null);

  private static Problem.Builder<int[], Object> arrays(Strategy<int[], Object> reference) {
    return Problem.<int[], Object>named("p")
        .workload("w", (n, random) -> random.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("lib", reference);
  }

  private static Object sum(int[] a) {
    return Arrays.stream(a).asLongStream().sum();
  }

  private static final List<Recipe> EDGES = Sides.edgeCases(arrays(BuildCheckTest::sum));

  private static Object fail() {
    throw new IllegalStateException("broken");
  }

  private static SidePair sides(Problem.Builder<?, ?> old, Problem.Builder<?, ?> now) {
    ClassLoader loader = BuildCheckTest.class.getClassLoader();
    ProblemDefinition baseline = old.build().definition();
    return Sides.of(baseline, loader, now.build().definition(), loader);
  }

  private static Report compare(
      Problem.Builder<?, ?> old, Problem.Builder<?, ?> now, InputSource... sources) {
    var check = Sides.check(sides(old, now));
    List.of(sources).forEach(source -> check.compare(Side.REFERENCE, source));
    return check.report();
  }

  private static Report search(SidePair sides, boolean rejects) {
    var check = Sides.check(sides);
    check.compareEdges(EDGES, sides, rejects);
    return check.report();
  }

  @Test
  void buildsThatAgreeAreComparedOnEveryInput() {
    Report report =
        compare(
            arrays(BuildCheckTest::sum),
            arrays(BuildCheckTest::sum),
            new InputSource.Pool(RACED, 5_000));

    assertThat(report).isEqualTo(new Report(null, null, null, 5_000, 0, List.of(), List.of()));
  }

  @Test
  void aThrowWhereTheOldBuildAnswersIsAFault() {
    Discrepancy found =
        compare(arrays(BuildCheckTest::sum), arrays(a -> a.length == 1 ? fail() : sum(a)), SMALL)
            .candidateFault();

    assertThat(found.candidate().failure()).isEqualTo(Reason.THREW);
    assertThat(found.origin().text()).isEqualTo("[0]");
    assertThat(found.baseline().text()).isEqualTo("0");
    assertThat(found.candidate().text()).startsWith("java.lang.IllegalStateException");
  }

  @Test
  void withSameExceptionsAnAnswerWhereTheOldBuildThrewIsAFault() {
    Report report =
        compare(
            arrays(a -> a.length == 1 ? fail() : sum(a)).sameExceptions(),
            arrays(BuildCheckTest::sum).sameExceptions(),
            SMALL);

    assertThat(report.baselineFault()).isNull();
    assertThat(report.candidateFault().origin().text()).isEqualTo("[0]");
  }

  @Test
  void aWrongAnswerAtMiddleSizesIsFoundAndShrunk() {
    Discrepancy found =
        compare(
                arrays(BuildCheckTest::sum),
                arrays(a -> a.length >= 32 && a.length < 64 ? -1L : sum(a)),
                SMALL)
            .candidateFault();

    assertThat(found.origin().where()).isEqualTo("workload w at size 32, then shrunk");
    assertThat(found.baseline().text()).isEqualTo("0");
    assertThat(found.candidate().text()).isEqualTo("-1");
  }

  @Test
  void aFaultOnARacedInputIsShrunk() {
    Discrepancy found =
        compare(
                arrays(a -> Arrays.stream(a).anyMatch(x -> x > 900)),
                arrays(a -> false),
                new InputSource.Pool(RACED, 8))
            .candidateFault();

    assertThat(found.origin().text()).matches("\\[9\\d\\d]");
  }

  @Test
  void whatJqwikDrawsIsComparedAndShrunk() {
    var numbers = Arbitraries.integers().between(0, 1_000_000).array(int[].class).ofMaxSize(9);
    Discrepancy found =
        compare(
                arrays(a -> Arrays.stream(a).anyMatch(x -> x >= 5_000)).arbitrary(numbers),
                arrays(a -> false).arbitrary(numbers),
                new InputSource.Draws())
            .candidateFault();

    assertThat(found.origin().text()).isEqualTo("[5000]");
  }

  @Test
  void everyRecordOfAFileIsCompared(@TempDir Path folder) throws IOException {
    List<String> lines = new ArrayList<>(IntStream.range(0, 9_000).mapToObj(i -> "" + i).toList());
    lines.add("3000000000");
    Path file = Files.write(folder.resolve("ids.txt"), lines);
    Function<Strategy<String, Long>, Problem.Builder<String, Long>> problem =
        parse ->
            Problem.<String, Long>named("p").reader(Files::readAllLines).reference("lib", parse);

    Discrepancy found =
        compare(
                problem.apply(Long::parseLong),
                problem.apply(text -> (long) Integer.parseInt(text)),
                new InputSource.Records(new InputSet("ids.txt", null, file.toString())))
            .candidateFault();

    assertThat(found.candidate().failure()).isEqualTo(Reason.THREW);
    assertThat(found.origin().record()).isEqualTo(9_001);
  }

  private static Problem.Builder<Integer, Integer> counter(int wrapsAt) {
    return Problem.<Integer, Integer>named("p")
        .workload("w", (n, random) -> random.nextInt(10))
        .sizes(100)
        .reference(
            Contender.<int[], Integer, Integer>stateful(
                "lib", size -> new int[1], (count, operation) -> ++count[0] % wrapsAt));
  }

  @Test
  void aStatefulProblemIsComparedOnTheOperationsThatAreRaced() {
    var raced = new InputSource.Operations(RACED, 150);

    assertThat(compare(counter(5_000), counter(151), raced).candidateFault()).isNull();
    assertThat(compare(counter(5_000), counter(150), raced).candidateFault()).isNotNull();
    assertThat(compare(counter(5_000), counter(3), raced).candidateFault().candidate().text())
        .isEqualTo("[1, 2, 0]");
  }

  @Test
  void theToleranceHolds() {
    Function<Double, Problem.Builder<int[], Object>> scaled =
        factor -> arrays(a -> new double[] {a.length * factor}).tolerance(1e-6);

    Report close = compare(scaled.apply(1.0), scaled.apply(1 + 1e-9), SMALL);
    assertThat(close.candidateFault()).isNull();
    assertThat(close.uncompared()).isZero();
    assertThat(compare(scaled.apply(1.0), scaled.apply(1.001), SMALL).candidateFault()).isNotNull();
  }

  @Test
  void anOldBuildThatThrowsIsToBlame() {
    Report report =
        compare(arrays(a -> a.length == 0 ? fail() : sum(a)), arrays(BuildCheckTest::sum), SMALL);

    assertThat(report.candidateFault()).isNull();
    assertThat(report.baselineFault().origin().text()).isEqualTo("[]");
  }

  @Test
  void mendingOneFaultExcusesNoOther() {
    Report report =
        compare(
            arrays(a -> a.length == 0 ? fail() : sum(a)),
            arrays(a -> a.length == 5 ? -1L : sum(a)),
            SMALL);

    assertThat(report.baselineFault()).isNotNull();
    assertThat(report.candidateFault().kind()).isEqualTo(Kind.ANSWERS_DIFFER);
  }

  @Test
  void anOldBuildThatMissesAnExampleIsNoJudgeOfAnswers() {
    Function<Strategy<int[], Object>, Report> against =
        now ->
            compare(
                arrays(a -> 0L).example(new int[] {2}, 2L),
                arrays(now).example(new int[] {2}, 2L),
                new InputSource.Examples(),
                SMALL);

    Report mended = against.apply(BuildCheckTest::sum);
    assertThat(mended.baselineFault().baseline().failure()).isEqualTo(Reason.WRONG_ANSWER);
    assertThat(mended.candidateFault()).isNull();
    assertThat(mended.doubt().kind()).isEqualTo(Kind.ANSWERS_DIFFER);
    assertThat(against.apply(a -> a.length == 3 ? fail() : sum(a)).candidateFault()).isNotNull();
  }

  @Test
  void whatIsMendedIsNotAlsoDoubtedInTheEdgeSearch() {
    Strategy<int[], Object> old =
        a -> a.length == 0 || Arrays.stream(a).anyMatch(x -> x < 0) ? fail() : sum(a);
    SidePair sides = sides(arrays(old), arrays(BuildCheckTest::sum));
    var check = Sides.check(sides);
    check.compare(Side.REFERENCE, SMALL);
    check.compareEdges(EDGES, sides, false);

    assertThat(check.report().baselineFault()).isNotNull();
    assertThat(check.report().doubt()).isNull();
    assertThat(check.report().uncompared()).isZero();
  }

  @Test
  void whatDiffersOnlyInASmallHeapIsNoFault() {
    Strategy<int[], Object> greedy =
        a -> {
          if (Arrays.stream(a).anyMatch(x -> x == Integer.MAX_VALUE)) {
            throw new OutOfMemoryError();
          }
          return sum(a);
        };
    var right = arrays(BuildCheckTest::sum);
    var check = Sides.check(sides(right, right));
    check.compareEdges(EDGES, sides(right, arrays(greedy)), true);

    assertThat(check.report().candidateFault()).isNull();
    assertThat(search(sides(right, arrays(greedy)), true).candidateFault()).isNotNull();
  }

  @Test
  void whatBuildsMakeOfTheirInputIsComparedIfTheyAnswerNull() {
    Strategy<int[], Object> sorts =
        a -> {
          Arrays.sort(a);
          return null;
        };

    Report report =
        compare(arrays(sorts).copy(int[]::clone), arrays(a -> null).copy(int[]::clone), SMALL);

    assertThat(report.candidateFault().origin().text()).matches("\\[\\d+, \\d+]");
  }

  @Test
  void anotherExceptionIsADoubt() {
    Report report = compare(arrays(a -> fail()), arrays(a -> a[a.length]), SMALL);

    assertThat(report.candidateFault()).isNull();
    assertThat(report.doubt().kind()).isEqualTo(Kind.FAILURES_DIFFER);
  }

  @Test
  void anOverflowIsADoubtUnlessTheProblemAcceptsTheInput() {
    Strategy<int[], Object> overflows = a -> (long) Arrays.stream(a).sum();

    Report doubted = search(sides(arrays(BuildCheckTest::sum), arrays(overflows)), false);
    assertThat(doubted.candidateFault()).isNull();
    assertThat(doubted.doubt().origin().text()).matches("\\[-?\\d+, -?\\d+]");

    SidePair accepting =
        sides(arrays(BuildCheckTest::sum).accepts(a -> true), arrays(overflows).accepts(a -> true));
    assertThat(search(accepting, true).candidateFault().origin().where()).contains("edge search");
  }

  @Test
  void onlyAStrategyThatSharesTheFaultRepeatsIt() {
    Strategy<int[], Object> wrong = a -> a.length == 3 ? -1L : sum(a);
    var now = arrays(wrong).strategy("same", wrong).strategy("right", BuildCheckTest::sum);
    var check = Sides.check(sides(arrays(BuildCheckTest::sum), now));
    check.compare(Side.REFERENCE, SMALL);
    Discrepancy found = check.report().candidateFault();

    assertThat(check.repeat(found, "same", false)).isPresent();
    assertThat(check.repeat(found, "right", false)).isEmpty();
  }
}
