package dev.bakeoff.core.internal.samples;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Joins the parts of a suite. No heat is joined to another: they may be from different machines.
 */
public final class Merge {
  private Merge() {}

  /** The runs, by the names that the user knows them by. */
  public static Run of(Map<String, Run> parts) {
    Run first = parts.values().iterator().next();
    if (parts.size() == 1) {
      return first;
    }
    Map<Series, Set<String>> owners = new HashMap<>();
    parts.forEach(
        (name, run) ->
            run.heats()
                .forEach(h -> owners.computeIfAbsent(h.series(), s -> new HashSet<>()).add(name)));
    boolean oneMachine = parts.values().stream().map(Run::environment).distinct().count() == 1;
    Findings findings = Findings.NONE;
    List<Heat> heats = new ArrayList<>();
    for (var part : parts.entrySet()) {
      Run run = part.getValue();
      findings = findings.plus(run.findings());
      if (!oneMachine) {
        findings =
            findings.plusNote(
                part.getKey() + " was measured on: " + run.environment().describe() + ".");
      }
      for (Heat heat : run.heats()) {
        boolean shared = requireNonNull(owners.get(heat.series())).size() > 1;
        heats.add(shared ? heat.withParam("run", part.getKey()) : heat);
      }
    }
    String commands =
        parts.values().stream()
            .map(Run::command)
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.joining("\n"));
    return new Run(
        Run.FORMAT_VERSION,
        oneMachine
            ? first.environment()
            : new Environment(null, "several machines", null, null, null, List.of()),
        parts.values().stream().map(Run::seed).distinct().count() == 1 ? first.seed() : null,
        first.margin(),
        parts.values().stream()
            .map(Run::failAbove)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null),
        commands.isEmpty() ? null : commands,
        first.started(),
        parts.values().stream().allMatch(Run::finished),
        findings,
        heats);
  }
}
