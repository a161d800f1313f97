package dev.bakeoff.benchmarks.internal.load;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One problem with the subjects and inputs that the user chose, before any is cross-checked.
 *
 * @param arguments how the user named the problem
 * @param problems for each subject, the problem as its variant has it
 */
public record Lineup(
    List<String> arguments,
    ProblemOutline outline,
    List<Subject> subjects,
    Map<SubjectId, LoadedProblem> problems,
    List<InputSet> sets) {

  public String name() {
    return outline.name();
  }

  public LoadedProblem problemOf(Subject subject) {
    return requireNonNull(problems.get(subject.id()));
  }

  /** Those that were given with {@code --entry}. */
  public List<Subject> entries() {
    return subjects.stream().filter(s -> problemOf(s).entries().containsKey(s.strategy())).toList();
  }

  /** Those that get marks: the entries, or where there are none, all but the reference. */
  public List<Subject> graded() {
    return entries().isEmpty()
        ? subjects.stream()
            .filter(s -> subjects.size() == 1 || !s.strategy().equals(outline.reference()))
            .toList()
        : entries();
  }

  public Lineup with(List<Subject> fewer) {
    return new Lineup(arguments, outline, fewer, problems, sets);
  }

  public boolean isMeantFor(Subject subject, InputSet set) {
    return problemOf(subject).outline().strategies().stream()
        .noneMatch(
            info -> info.name().equals(subject.strategy()) && !info.sizes().hold(set.size()));
  }

  /** For an entry that did not compile, what the compiler said. */
  public @Nullable String errors(Subject subject) {
    SourceCompiler.Compiled entry = problemOf(subject).entries().get(subject.strategy());
    return entry == null || entry.errors() == null ? null : Words.cut(entry.errors(), 2_000);
  }
}
