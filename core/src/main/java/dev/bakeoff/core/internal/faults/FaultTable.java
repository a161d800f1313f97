package dev.bakeoff.core.internal.faults;

import static dev.bakeoff.core.internal.faults.FaultOutcome.ADDED;
import static dev.bakeoff.core.internal.faults.FaultOutcome.JUDGED_BY_TIMEOUT;
import static dev.bakeoff.core.internal.faults.FaultOutcome.MENDED;
import static dev.bakeoff.core.internal.faults.FaultOutcome.NOT_COMPARED;
import static dev.bakeoff.core.internal.faults.FaultOutcome.REJECTED;
import static dev.bakeoff.core.internal.faults.FaultOutcome.SKIPPED;
import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The one place that says what follows from a fault, for strategies and JMH benchmarks alike. */
public final class FaultTable {
  /** A fault, with what the table makes of it. */
  public record Entry(Fault fault, FaultSide side, FaultOutcome outcome) {}

  private record Row(
      FaultOutcome rival, FaultOutcome newBuild, FaultOutcome oldBuild, FaultOutcome bothBuilds) {}

  private FaultTable() {}

  private static Row row(FaultKind kind) {
    return switch (kind) {
      case FAILED_CHECK -> new Row(REJECTED, REJECTED, MENDED, REJECTED);
      case MISSING_CODE -> new Row(REJECTED, REJECTED, ADDED, REJECTED);
      case THREW, CRASHED, HUNG -> new Row(REJECTED, REJECTED, NOT_COMPARED, NOT_COMPARED);
      case TOO_SLOW -> new Row(SKIPPED, JUDGED_BY_TIMEOUT, JUDGED_BY_TIMEOUT, JUDGED_BY_TIMEOUT);
      case NOT_RUNNABLE -> new Row(SKIPPED, NOT_COMPARED, NOT_COMPARED, NOT_COMPARED);
      case SAVED_REJECTION -> new Row(REJECTED, REJECTED, REJECTED, REJECTED);
    };
  }

  private static FaultOutcome outcome(FaultKind kind, FaultSide side) {
    Row row = row(kind);
    return switch (side) {
      case RIVAL -> row.rival;
      case NEW_BUILD -> row.newBuild;
      case OLD_BUILD -> row.oldBuild;
      case BOTH_BUILDS -> row.bothBuilds;
    };
  }

  /**
   * Looks up each of a run's faults. A fault of the old build is left out where one of the new
   * build already accounts for that subject.
   */
  public static List<Entry> lookUp(List<Fault> faults) {
    Map<List<?>, List<Fault>> byRow =
        faults.stream().collect(Collectors.groupingBy(FaultTable::subjectKey));
    List<Entry> entries = new ArrayList<>();
    for (Fault fault : faults) {
      Variant.Build build = fault.subject().build();
      List<Fault> others =
          requireNonNull(byRow.get(subjectKey(fault))).stream()
              .filter(other -> other.subject().build() != build)
              .toList();
      FaultSide side =
          build == null
              ? FaultSide.RIVAL
              : others.stream().anyMatch(other -> other.kind() == fault.kind())
                  ? FaultSide.BOTH_BUILDS
                  : build == Variant.Build.NEW ? FaultSide.NEW_BUILD : FaultSide.OLD_BUILD;
      FaultOutcome outcome = outcome(fault.kind(), side);
      boolean saidByNewBuild =
          build == Variant.Build.OLD
              && outcome.replacesRow()
              && outcome != REJECTED
              && (side == FaultSide.BOTH_BUILDS
                  || others.stream().anyMatch(other -> other.kind().isMisbehaviour()));
      if (!saidByNewBuild) {
        entries.add(new Entry(fault, side, outcome));
      }
    }
    return entries;
  }

  /** Equal for the faults of one strategy or benchmark in the two builds. */
  private static List<?> subjectKey(Fault fault) {
    return Arrays.asList(
        fault.problem(),
        fault.subject().name(),
        fault.onlyThisCase() ? fault.description().where() : null);
  }
}
