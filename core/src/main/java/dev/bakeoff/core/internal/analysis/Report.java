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

/** Every conclusion, and the form of the JSON that the commands print. */
public record Report(
    List<Passed> passed,
    List<Rejected> rejected,
    List<Skipped> skipped,
    List<Ranking> rankings,
    List<Growth> growth,
    List<Crossover> crossovers,
    List<Object> changes,
    List<Findings.Profile> profiles,
    List<String> notes) {

  public static Report of(Findings findings) {
    return of(findings, List.of(), List.of(), List.of());
  }

  public static Report of(Run run) {
    Map<Series, List<Heat>> bySeries = new LinkedHashMap<>();
    for (Heat heat : run.heats()) {
      if (heat.rounds() > 0 || !heat.paired()) {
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
    return of(findings, rankings, growth, crossovers);
  }

  private static Report of(
      Findings f, List<Ranking> rankings, List<Growth> growth, List<Crossover> crossovers) {
    return new Report(
        f.passed(),
        f.rejected(),
        f.skipped(),
        rankings,
        growth,
        crossovers,
        List.of(),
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
