package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Findings.Passed;
import dev.bakeoff.core.internal.samples.Findings.Rejected;
import dev.bakeoff.core.internal.samples.Findings.Skipped;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Every conclusion, and the form of the JSON that the commands print. */
public record Report(
    List<Passed> passed,
    List<Rejected> rejected,
    List<Skipped> skipped,
    List<Ranking> rankings,
    List<Growth> growth,
    List<Crossover> crossovers,
    List<Change> changes,
    List<Findings.Profile> profiles,
    List<String> notes) {

  public static Report of(Findings findings) {
    return of(findings, List.of(), List.of(), List.of(), List.of());
  }

  /** Two saved runs, with a note of all that makes them unfit to compare. */
  public static Report diff(Run old, Run now, double threshold) {
    var findings =
        new Findings(
            List.of(), now.findings().rejected(), now.findings().skipped(), List.of(), List.of());
    if (!old.environment().equals(now.environment())) {
      findings =
          findings.plusNote(
              "Warning: the machine or the JVM differs, which may explain any change. Old: %s. New: %s."
                  .formatted(old.environment().describe(), now.environment().describe()));
    }
    Map<String, Optional<Integer>> pools = new HashMap<>();
    old.heats().forEach(h -> pools.put(h.series().title(h.size()), Optional.ofNullable(h.pool())));
    Predicate<Heat> otherPool =
        h -> {
          Optional<Integer> pool = Optional.ofNullable(h.pool());
          return !pools.getOrDefault(h.series().title(h.size()), pool).equals(pool);
        };
    if (!Objects.equals(old.seed(), now.seed()) || now.heats().stream().anyMatch(otherPool)) {
      findings = findings.plusNote("Warning: the seed or the pool differs, so the inputs do too.");
    }
    if (!old.finished() || !now.finished()) {
      findings = findings.plusNote("Warning: one of these runs did not finish.");
    }
    List<Change> changes = Gate.diff(old, now, threshold);
    if (changes.stream().anyMatch(change -> change.verdict() == Change.Kind.REGRESSED)) {
      findings =
          findings.plusNote(
              "These runs were made at different times, so a machine that was busier for one of them looks like a"
                  + " regression. On a shared machine, confirm it with compare --against.");
    }
    return of(findings, List.of(), List.of(), List.of(), changes);
  }

  public static Report of(Run run) {
    Map<Series, List<Heat>> bySeries = new LinkedHashMap<>();
    for (Heat heat : run.heats()) {
      if (heat.rounds() > 0) {
        bySeries.computeIfAbsent(heat.series(), series -> new ArrayList<>()).add(heat);
      }
    }
    List<Ranking> rankings = new ArrayList<>();
    List<Growth> growth = new ArrayList<>();
    List<Crossover> crossovers = new ArrayList<>();
    for (List<Heat> heats : bySeries.values()) {
      List<Ranking> series = rank(heats, run.margin());
      rankings.addAll(series);
      List<Ranking> sized = series.stream().filter(r -> r.size() != null).toList();
      if (!sized.isEmpty()) {
        growth.addAll(Growth.of(sized, claims(heats)));
        crossovers.addAll(Crossover.find(sized));
      }
    }
    Findings findings =
        run.finished()
            ? run.findings()
            : run.findings()
                .plusNote("This run did not finish; these are the forks that it saved.");
    return of(findings, rankings, growth, crossovers, Gate.changes(run, run.threshold()));
  }

  private static Report of(
      Findings f,
      List<Ranking> rankings,
      List<Growth> growth,
      List<Crossover> crossovers,
      List<Change> changes) {
    return new Report(
        f.passed(),
        f.rejected(),
        f.skipped(),
        rankings,
        growth,
        crossovers,
        changes,
        f.profiles(),
        f.notes());
  }

  private static List<Ranking> rank(List<Heat> heats, double margin) {
    return heats.stream()
        .sorted(Comparator.comparing(heat -> requireNonNullElse(heat.size(), -1L)))
        .map(heat -> Ranking.of(heat, margin))
        .toList();
  }

  private static Map<String, String> claims(List<Heat> heats) {
    Map<String, String> claims = new HashMap<>();
    for (Heat heat : heats) {
      for (Lane lane : heat.lanes()) {
        if (lane.cost() != null) {
          claims.put(lane.id(), lane.cost());
        }
      }
    }
    return claims;
  }
}
