package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Joins the parts of a suite. No case is joined to another, since they may be from different
 * machines, and each keeps its own rules.
 */
public final class RunMerger {
  private RunMerger() {}

  /** The runs, by the names that the user knows them by. */
  public static Run of(Map<String, Run> parts) {
    Run first = parts.values().iterator().next();
    if (parts.size() == 1) {
      return first;
    }
    boolean oneMachine = parts.values().stream().map(Run::environment).distinct().count() == 1;
    Map<Series, Set<String>> owners = new HashMap<>();
    Map<Shard, String> shards = new LinkedHashMap<>();
    parts.forEach(
        (name, run) -> {
          for (Shard shard : run.plan().shards()) {
            String other = shards.put(shard, name);
            if (other != null) {
              throw new BadInputException(
                  "shard %s is given twice: in %s and in %s".formatted(shard, other, name));
            }
          }
          for (RaceCase raceCase : run.plan().cases()) {
            // The shards of a plan have no case in common, and on one kind of machine their sizes
            // make one curve.
            boolean joins =
                !run.plan().shards().isEmpty() && (oneMachine || raceCase.holdsTwoBuilds());
            owners
                .computeIfAbsent(raceCase.series(), s -> new HashSet<>())
                .add(joins ? run.plan().shards().get(0).plan() : name);
          }
        });
    Findings findings = Findings.NONE;
    List<CaseEvidence> all = new ArrayList<>();
    List<SourceProfile> studies = new ArrayList<>();
    for (var part : parts.entrySet()) {
      Run run = part.getValue();
      findings = findings.plus(run.findings());
      if (!oneMachine) {
        findings =
            findings.plusNote(NoteKind.MEASURED_ON.of(part.getKey(), run.environment().describe()));
      }
      for (CaseEvidence evidence : run.evidence()) {
        Series series = evidence.raceCase().series();
        boolean shared = requireNonNull(owners.get(series)).size() > 1;
        Series merged = shared ? series.withParam("run", part.getKey()) : series;
        all.add(evidence.with(evidence.raceCase().with(merged)));
        for (Subject subject : evidence.raceCase().subjects()) {
          SourceProfile.find(
                  run.findings().sourceProfiles(), evidence.raceCase(), subject.id().toString())
              .ifPresent(profile -> studies.add(profile.withSeries(merged)));
        }
      }
    }
    String commands =
        parts.values().stream()
            .map(Run::command)
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.joining("\n"));
    Strictness strictest =
        parts.values().stream()
            .map(run -> run.plan().gate())
            .filter(Objects::nonNull)
            .max(Comparator.naturalOrder())
            .orElse(null);
    boolean oneSeed = parts.values().stream().map(run -> run.plan().seed()).distinct().count() == 1;
    return Run.begin(
            oneMachine
                ? first.environment()
                : new Environment(null, "several machines", null, null, null, List.of()),
            commands.isEmpty() ? null : commands,
            first.started(),
            Plan.of(
                oneSeed ? first.plan().seed() : null,
                null,
                strictest,
                List.copyOf(shards.keySet())))
        .with(
            findings.withSourceProfiles(studies),
            all,
            parts.values().stream().allMatch(Run::finished));
  }
}
