package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says what, apart from the code, differs between two saved runs. */
final class DiffNotes {
  private DiffNotes() {}

  static List<Note> of(Run old, Run now, List<BuildChanges.Line> lines) {
    Set<Note> notes = new LinkedHashSet<>();
    if (!machine(old).equals(machine(now))) {
      notes.add(
          NoteKind.SETUP_DIFFERS.of(
              "the machine or the JVM differs",
              old.environment().describe(),
              now.environment().describe()));
    }
    for (BuildChanges.Line line : lines) {
      Ruling ruling = line.ruling();
      if (ruling != null) {
        notes.addAll(
            differences(
                ruling.contrast().against().variant(), ruling.contrast().subject().variant()));
      }
    }
    Map<String, Optional<Integer>> pools = new HashMap<>();
    old.plan().cases().forEach(c -> pools.put(c.title(), Optional.ofNullable(c.pool())));
    Predicate<RaceCase> otherPool =
        c ->
            !pools
                .getOrDefault(c.title(), Optional.ofNullable(c.pool()))
                .equals(Optional.ofNullable(c.pool()));
    if (!Objects.equals(old.plan().seed(), now.plan().seed())
        || now.plan().cases().stream().anyMatch(otherPool)) {
      notes.add(NoteKind.INPUTS_DIFFER.of());
    }
    Stream.of(old, now)
        .flatMap(run -> run.findings().notes().stream())
        .filter(
            note -> note.kind() == NoteKind.ROLES_NOT_RANKED || note.kind() == NoteKind.NOT_FORKED)
        .forEach(notes::add);
    if (!old.finished() || !now.finished()) {
      notes.add(NoteKind.ONE_RUN_UNFINISHED.of());
    }
    if (lines.stream().anyMatch(line -> line.change().verdict() == Change.Kind.REGRESSED)) {
      notes.add(NoteKind.MEASURED_AT_DIFFERENT_TIMES.of());
    }
    return List.copyOf(notes);
  }

  /** Arguments are compared subject by subject. */
  private static Environment machine(Run run) {
    Environment e = run.environment();
    return new Environment(e.os(), e.cpu(), e.cores(), e.memoryBytes(), e.jvm(), List.of());
  }

  /** What one side did not record is no difference. */
  private static List<Note> differences(Variant old, Variant now) {
    List<Note> notes = new ArrayList<>();
    if (old.vm() != null && now.vm() != null && !old.vm().equals(now.vm())) {
      notes.add(NoteKind.SETUP_DIFFERS.of("the JVM differs", old.vm(), now.vm()));
    }
    List<String> before = old.jvmArgs();
    List<String> after = now.jvmArgs();
    if (before != null && after != null && !before.equals(after)) {
      notes.add(
          NoteKind.SETUP_DIFFERS.of("the JVM's arguments differ", words(before), words(after)));
    }
    return notes;
  }

  private static String words(List<String> args) {
    return args.isEmpty() ? "none" : Words.cut(String.join(" ", args), 500);
  }
}
