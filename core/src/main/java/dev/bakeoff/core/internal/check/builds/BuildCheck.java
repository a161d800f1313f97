package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.builds.Discrepancy.Kind;
import dev.bakeoff.core.internal.check.builds.Side.Query;
import dev.bakeoff.core.internal.check.builds.SidePair.Result;
import dev.bakeoff.core.internal.check.builds.SidePair.Round;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.edges.Recipe;
import dev.bakeoff.core.internal.check.inputs.SmallInputs;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cross-checks two builds, or two variants, against each other. Each side's strategies are checked
 * against that side's reference elsewhere, so here it is the two references that are compared.
 */
public final class BuildCheck {
  private static final int BATCH = 4_096;

  /** Only the first that still fails is of use, so few smaller inputs are tried at a time. */
  private static final int SHRINKING_BATCH = 16;

  private static final long SHRINKING_NANOS = Duration.ofSeconds(10).toNanos();

  /** A query brings its recipes along. */
  private static final int RECIPES_IN_A_QUERY = 1_000;

  /** Differences that do not come again in the usual JVMs, as when a call is only slow. */
  private static final int MAX_FALSE_ALARMS = 20;

  /** One that took a long run counts as so many. */
  private static final int SLOW_FALSE_ALARM = 7;

  /**
   * What was found.
   *
   * @param candidateFault shows that the candidate is wrong
   * @param baselineFault shows that the baseline is wrong where the candidate is not
   * @param doubt a difference that shows neither
   * @param uncompared inputs on which nothing could be said
   * @param unshared fields that only one side has
   * @param gaps why some source was not compared to its end
   */
  public record Report(
      @Nullable Discrepancy candidateFault,
      @Nullable Discrepancy baselineFault,
      @Nullable Discrepancy doubt,
      int compared,
      int uncompared,
      List<String> unshared,
      List<String> gaps) {}

  private final SidePair sides;
  private final Duration timeout;
  private final LongSupplier clock;

  private final Map<Kind, Discrepancy> faults = new EnumMap<>(Kind.class);
  private final Map<Kind, Discrepancy> doubts = new EnumMap<>(Kind.class);

  private final Set<String> unshared = new TreeSet<>();
  private final Set<String> gaps = new LinkedHashSet<>();
  private int compared;
  private int uncompared;
  private int falseAlarms;
  private boolean baselineMissedAnExample;

  /**
   * @param clock in nanoseconds
   */
  public BuildCheck(SidePair sides, Duration timeout, LongSupplier clock) {
    this.clock = clock;
    this.sides = sides;
    this.timeout = timeout;
  }

  /** Compares what this strategy answers on each side, unless the candidate is already at fault. */
  public void compare(String strategy, InputSource source) {
    boolean operations = source instanceof InputSource.Operations;
    boolean mayStop =
        operations || source instanceof InputSource.Small || source instanceof InputSource.Draws;
    // Each sequence of operations is four times as long as one that kept within the allowance.
    Duration limit = operations ? timeout.plus(SmallInputs.ALLOWANCE.multipliedBy(4)) : null;
    long spent = 0;
    Round round = new Round(List.of(), 0, false, null);
    while (round.next() != Side.END && candidateFault() == null) {
      int from = round.next();
      var query = new Query(strategy, source, from, from + BATCH, round.detailed(), limit);
      round = sides.ask(query, query);
      for (Result result : round.results()) {
        count(result);
        keep(result.discrepancy(), true);
        if (candidateFault() != null) {
          return;
        } else if (result.isFatal()) {
          gaps.add("a side hung or crashed on an input, and others like it were left out");
          return;
        }
        spent += result.nanos();
      }
      Optional.ofNullable(round.fault()).ifPresent(gaps::add);
      if (mayStop && spent > SmallInputs.ALLOWANCE.toNanos() && round.next() != Side.END) {
        if (source instanceof InputSource.Operations raced) {
          gaps.add("all the operations of " + raced.set() + " would take too long");
        }
        return;
      }
    }
  }

  /**
   * Compares the references on the inputs that their edge searches have tried.
   *
   * @param traced the same two sides, in JVMs that soon refuse an input that is too large or too
   *     slow. What differs there counts only if it does so again in the usual JVMs.
   * @param rejects whether the problem's {@code .accepts} vouches for these inputs
   */
  public void compareEdges(List<Recipe> recipes, SidePair traced, boolean rejects) {
    SidePair searching = traced;
    int deaths = 0;
    boolean detailed = false;
    for (int first = 0; first < recipes.size(); first += RECIPES_IN_A_QUERY) {
      var edges =
          new InputSource.Edges(
              List.copyOf(
                  recipes.subList(first, Math.min(recipes.size(), first + RECIPES_IN_A_QUERY))),
              false);
      for (int from = 0; from != Side.END; ) {
        if (candidateFault() != null || (!rejects && doubtsCandidate())) {
          return;
        } else if (deaths > EdgeSearch.MAX_HANGS) {
          gaps.add("the edge search was cut short by inputs on which a reference hung or crashed");
          return;
        }
        var query =
            new Query(
                Side.REFERENCE, edges, from, from + BATCH, detailed, EdgeSearch.REFERENCE_LIMIT);
        Round round = searching.ask(query, query);
        if (round.fault() != null && !searching.equals(sides)) {
          searching = sides; // The code may need more heap for any input at all.
          continue;
        }
        from = round.next();
        detailed = round.detailed();
        Optional.ofNullable(round.fault()).ifPresent(gaps::add);
        for (Result result : round.results()) {
          deaths += result.isFatal() ? 1 : 0;
          // Each side's .accepts may refuse other inputs.
          if (result.madeByBoth()) {
            count(result);
            confirm(result.discrepancy(), edges.recipes().get(result.number()), rejects);
          }
        }
      }
    }
  }

  /** Asks again in the usual JVMs, with more patience, and on a structure that has room. */
  private void confirm(@Nullable Discrepancy found, Recipe recipe, boolean rejects) {
    if (found == null
        || found.baseline().ranOutOfSteps()
        || !isNews(found, rejects)
        || falseAlarms > MAX_FALSE_ALARMS) {
      return;
    }
    var query =
        new Query(
            Side.REFERENCE,
            new InputSource.Edges(List.of(recipe), true),
            0,
            1,
            true,
            EdgeSearch.strategyLimit(rejects, timeout));
    Discrepancy confirmed = find(query, query).findFirst().orElse(null);
    falseAlarms += confirmed != null ? 0 : found.candidate().ranOutOfSteps() ? SLOW_FALSE_ALARM : 1;
    if (falseAlarms > MAX_FALSE_ALARMS) {
      gaps.add("the edge search found more differences than it could confirm");
    }
    keep(confirmed, rejects);
  }

  /** Records why some inputs could not be put to both sides. */
  public void noteGap(String why) {
    gaps.add(why);
  }

  public Report report() {
    return new Report(
        candidateFault(),
        faults.get(Kind.BASELINE_FAILS),
        // A fault of some kind explains a doubt of that kind.
        doubts.values().stream()
            .filter(d -> !faults.containsKey(d.kind()))
            .min(Comparator.comparing(Discrepancy::isOnlyADoubt))
            .orElse(null),
        compared,
        uncompared,
        List.copyOf(unshared),
        List.copyOf(gaps));
  }

  /**
   * How another strategy of the side that is blamed differs, on the same input, from the other
   * side's reference. Nothing if it does not, or is not meant for that input.
   */
  public Optional<Discrepancy> repeat(Discrepancy found, String strategy, boolean ofBaseline) {
    Query same = found.query();
    Query other = same.of(strategy);
    return strategy.equals(same.strategy())
        ? Optional.of(found)
        : (ofBaseline ? find(other, same) : find(same, other)).findFirst();
  }

  private void count(Result result) {
    compared += result.compared() ? 1 : 0;
    uncompared += result.compared() || result.isFatal() ? 0 : 1;
    unshared.addAll(result.unshared());
  }

  private @Nullable Discrepancy candidateFault() {
    return faults.getOrDefault(Kind.CANDIDATE_FAILS, faults.get(Kind.ANSWERS_DIFFER));
  }

  private boolean doubtsCandidate() {
    return Stream.of(Kind.CANDIDATE_FAILS, Kind.ANSWERS_DIFFER)
        .map(doubts::get)
        .anyMatch(doubt -> doubt != null && !doubt.isOnlyADoubt());
  }

  private void keep(@Nullable Discrepancy found, boolean validInput) {
    if (found == null) {
      return;
    }
    baselineMissedAnExample |= found.blamesBaseline() && found.baseline().isAnswer();
    if (baselineMissedAnExample && validInput && found.kind() == Kind.ANSWERS_DIFFER) {
      // The first difference, and any that is shrunk, would only show the mended input again.
      doubts.put(found.kind(), found);
    } else if (isNews(found, validInput)) {
      kept(found, validInput).put(found.kind(), found.isFatal() ? found : shrink(found));
    }
  }

  /** The first of each kind is kept, unless that was only about a null. */
  private boolean isNews(Discrepancy found, boolean validInput) {
    Discrepancy known = kept(found, validInput).get(found.kind());
    return known == null || (known.isOnlyADoubt() && !found.isOnlyADoubt());
  }

  /** Where it belongs. A baseline that has missed an example is no judge of other answers. */
  private Map<Kind, Discrepancy> kept(Discrepancy found, boolean validInput) {
    boolean proves =
        switch (found.kind()) {
          case CANDIDATE_FAILS, BASELINE_FAILS -> validInput;
          case ANSWERS_DIFFER -> validInput && !baselineMissedAnExample;
          case FAILURES_DIFFER, ZEROS_DIFFER -> false;
        };
    return proves && !found.isOnlyADoubt() ? faults : doubts;
  }

  private Discrepancy shrink(Discrepancy first) {
    Query start = first.query();
    var smaller = new InputSource.Smaller(start.source(), start.from(), List.of());
    Duration limit = EdgeSearch.strategyLimit(false, timeout);
    long deadline = clock.getAsLong() + SHRINKING_NANOS;
    Discrepancy smallest = first;
    for (int from = 0; from != Side.END && clock.getAsLong() < deadline; ) {
      var query = new Query(start.strategy(), smaller, from, from + SHRINKING_BATCH, false, limit);
      Round round = sides.ask(query, query);
      from = round.next();
      Optional<Discrepancy> same = discrepancies(round).filter(first::isLike).findFirst();
      if (same.isPresent()) {
        smallest = same.get();
        smaller = smaller.failingAt(smallest.query().from());
        from = smallest.query().to();
      }
    }
    return smallest;
  }

  private Stream<Discrepancy> find(Query ofBaseline, Query ofCandidate) {
    return discrepancies(sides.ask(ofBaseline, ofCandidate));
  }

  private static Stream<Discrepancy> discrepancies(Round round) {
    return round.results().stream().flatMap(result -> Stream.ofNullable(result.discrepancy()));
  }
}
