package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/**
 * Whichever way an input is shrunk, the one that is reported still fails, with the answers that are
 * reported. The faulty strategy gives a sum that is too small once it passes a limit.
 */
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF)
class ShrinkingTest {
  private static long sum(List<Integer> values) {
    return values.stream().mapToLong(value -> value).sum();
  }

  private static Problem.Builder<List<Integer>, Long> sums(int limit) {
    return Problem.<List<Integer>, Long>named("p")
        .workload("w", (size, random) -> random.ints(size, 0, 100).boxed().toList())
        .sizes(30)
        .pool(4)
        .reference("sum", ShrinkingTest::sum)
        .strategy("capped", values -> Math.min(limit, sum(values)));
  }

  private static List<Integer> numbers(String text) {
    return Pattern.compile("-?\\d+")
        .matcher(text.substring(text.indexOf('[')))
        .results()
        .map(number -> Integer.valueOf(number.group()))
        .toList();
  }

  private static void assertStillFails(CheckFailure failure, int limit) {
    long sum = sum(numbers(failure.origin().text()));
    assertThat(failure.origin().where()).endsWith("then shrunk");
    assertThat(sum).isGreaterThan(limit);
    assertThat(failure.expected())
        .endsWith(failure.expected().startsWith("[") ? sum + "]" : "" + sum);
  }

  @Property(seed = "1")
  void aWorkloadsInput(@ForAll @IntRange(min = 1, max = 400) int limit) {
    var check = new Checking();
    check.run(sums(limit).build().definition(), new InputSet("w", 30, null), false);
    assertStillFails(check.failures.get("capped"), limit);
  }

  @Property(seed = "1")
  void jqwiksInput(@ForAll @IntRange(min = 1, max = 400) int limit) {
    var lists = Arbitraries.integers().between(0, 1_000).list().ofMinSize(3).ofMaxSize(9);
    // The cross-check opens a jqwik session, which it may not do on a property's own thread.
    Checking check =
        CompletableFuture.supplyAsync(() -> Checking.of(sums(limit).arbitrary(lists))).join();
    assertStillFails(check.failures.get("capped"), limit);
  }

  @Property(seed = "1")
  void theEdgeSearchsInput(@ForAll @IntRange(min = 10_000, max = 1_000_000) int limit) {
    var check = new Checking();
    check.searchEdges(sums(limit).build().definition());
    assertStillFails(check.failures.get("capped"), limit);
  }

  @Property(seed = "1")
  void aSequenceOfOperations(@ForAll @IntRange(min = 150, max = 200) int limit) {
    var totals =
        Problem.<Integer, Long>named("p")
            .workload("w", (size, random) -> random.nextInt(4) == 0 ? random.nextInt(100) : 0)
            .pool(100)
            .reference(Contender.stateful("sum", size -> new long[1], (total, n) -> total[0] += n))
            .strategy(
                Contender.stateful(
                    "capped", size -> new long[1], (total, n) -> Math.min(limit, total[0] += n)));
    var check = new Checking();
    check.run(totals.build().definition(), new InputSet("w", 1, null), false);
    assertStillFails(check.failures.get("capped"), limit);
  }
}
