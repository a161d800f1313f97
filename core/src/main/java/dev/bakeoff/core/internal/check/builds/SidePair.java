package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.builds.Side.Batch;
import dev.bakeoff.core.internal.check.builds.Side.Query;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Match;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a range of inputs to two sides at once, and says for each input whether they agree. */
public record SidePair(Side baseline, Side candidate) {
  /**
   * The result for one input.
   *
   * @param madeByBoth false if one side did not make the input, or refused it
   * @param compared false if nothing can be said of the answers
   * @param nanos the longer of the two calls; the largest long if a JVM died
   * @param unshared fields that only one side has
   */
  record Result(
      int number,
      boolean madeByBoth,
      boolean compared,
      @Nullable Discrepancy discrepancy,
      long nanos,
      List<String> unshared) {
    boolean isFatal() {
      return nanos == Long.MAX_VALUE;
    }
  }

  /**
   * The results for as much of a range as both sides covered.
   *
   * @param detailed whether digests were not enough
   */
  record Round(List<Result> results, int next, boolean detailed, @Nullable String fault) {}

  /** The observations of one input. A side that did not make it has none. */
  private record Both(@Nullable Observation a, @Nullable Observation b) {
    boolean haveOneDigest() {
      return a != null && b != null && a.digest() != null && a.digest().equals(b.digest());
    }

    boolean needDetail() {
      return a != null && b != null && !haveOneDigest();
    }

    Side.@Nullable Pair toCompare() {
      return a == null || b == null || a.detail() == null || b.detail() == null || haveOneDigest()
          ? null
          : new Side.Pair(a.detail(), b.detail());
    }

    Stream<Observation> each() {
      return Stream.of(a, b).filter(Objects::nonNull);
    }
  }

  /** The two queries differ at most in their strategies. */
  Round ask(Query ofBaseline, Query ofCandidate) {
    var first =
        CompletableFuture.supplyAsync(
            () -> baseline.answer(ofBaseline), task -> new Thread(task).start());
    Batch b;
    Batch a;
    try {
      b = candidate.answer(ofCandidate);
    } finally {
      a = await(first);
    }
    int next = Math.min(a.next(), b.next());
    TreeMap<Integer, Both> inputs = new TreeMap<>();
    a.observations().forEach(o -> inputs.put(o.number(), new Both(o, null)));
    b.observations()
        .forEach(o -> inputs.merge(o.number(), new Both(null, o), (x, y) -> new Both(x.a, o)));
    inputs.tailMap(next).clear();
    if (!ofBaseline.detailed() && inputs.values().stream().anyMatch(Both::needDetail)) {
      return ask(ofBaseline.inDetail(), ofCandidate.inDetail());
    }
    return new Round(
        results(ofBaseline, inputs),
        next,
        ofBaseline.detailed(),
        a.fault() == null ? b.fault() : a.fault());
  }

  private List<Result> results(Query query, Map<Integer, Both> inputs) {
    List<Side.Pair> pairs =
        inputs.values().stream().flatMap(both -> Stream.ofNullable(both.toCompare())).toList();
    Iterator<Comparison> comparisons = compare(pairs).iterator();
    List<Result> results = new ArrayList<>();
    inputs.forEach(
        (number, both) -> {
          Side.Pair pair = both.toCompare();
          Comparison comparison =
              pair != null
                  ? comparisons.next()
                  : new Comparison(
                      both.haveOneDigest() ? Match.SAME : Match.UNKNOWN, "", List.of());
          Discrepancy found =
              pair == null || comparison.match() == Match.UNKNOWN
                  ? null
                  : Discrepancy.of(query.between(number, number + 1), pair, comparison)
                      .orElse(null);
          long nanos = both.each().mapToLong(Observation::nanos).max().orElseThrow();
          results.add(
              new Result(
                  number,
                  both.a != null && both.b != null,
                  found != null || (comparison.match() == Match.SAME && nanos != Long.MAX_VALUE),
                  found,
                  nanos,
                  comparison.unshared()));
        });
    return results;
  }

  /**
   * The candidate compares. Where only its own {@code equals} makes two answers agree, the
   * baseline's must not object, or a build could pass by weakening that.
   */
  private List<Comparison> compare(List<Side.Pair> pairs) {
    List<Comparison> all = new ArrayList<>(pairs.isEmpty() ? List.of() : candidate.compare(pairs));
    List<Integer> open =
        IntStream.range(0, all.size())
            .filter(i -> all.get(i).match() == Match.SAME_TO_THIS_BUILD)
            .boxed()
            .toList();
    List<Comparison> second =
        open.isEmpty() ? List.of() : baseline.compare(open.stream().map(pairs::get).toList());
    for (int i = 0; i < open.size(); i++) {
      Comparison first = all.get(open.get(i));
      all.set(
          open.get(i),
          second.get(i).match() == Match.DIFFERENT
              ? second.get(i)
              : new Comparison(Match.SAME, "", first.unshared()));
    }
    return all;
  }

  private static Batch await(CompletableFuture<Batch> batch) {
    try {
      return batch.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
