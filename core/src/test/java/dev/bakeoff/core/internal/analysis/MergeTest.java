package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Cases.steady;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.NEW;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.OLD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.RunMerger;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class MergeTest {
  private static Run merge(Run first, Run second) {
    return RunMerger.of(new TreeMap<>(Map.of("1", first, "2", second)));
  }

  @Test
  void eachPartKeepsItsMargin() {
    Run narrow = Cases.run(Cases.of(steady("a", 100, 9, 0), steady("b", 110, 9, 0.01)));
    assertThat(merge(narrow, narrow.withMargin(0.2)).admissible())
        .extracting(evidence -> new Standings(evidence).rows().get(1).verdict())
        .containsExactly(Verdict.SLOWER, Verdict.TIE);
  }

  @Test
  void eachPartKeepsItsRisk() {
    Run part =
        Cases.run(Cases.of(steady("a", 116.6, 9, 0.06).in(NEW), steady("a", 100, 9, 0).in(OLD)));
    Change alone = BuildChanges.of(part.admissible()).get(0).change();
    assertThat(alone.verdict()).isEqualTo(Change.Kind.REGRESSED);
    assertThat(BuildChanges.of(merge(part, part).admissible()))
        .hasSize(2)
        .extracting(BuildChanges.Line::change)
        .extracting(Change::verdict, Change::ratioLow)
        .containsOnly(tuple(alone.verdict(), alone.ratioLow()));
  }

  @Test
  void whatOnePartRejectsIsRankedInNone() {
    Run ranks = Cases.run(Cases.of(steady("wrong", 1, 9, 0), steady("right", 9, 9, 0.01)));
    var rejection =
        new Rejection(
            "p", "wrong", "wrong", Reason.WRONG_ANSWER, null, null, null, "", null, null, null);
    Run rejects =
        ranks.with(
            Findings.NONE.plus(
                Fault.everywhere(
                    FaultKind.FAILED_CHECK, new SubjectId(rejection.id(), null), rejection)),
            List.of(),
            true);
    assertThat(new Standings(merge(ranks, rejects).admissible().get(0)).rows())
        .extracting(Row::id)
        .containsExactly("right");
  }
}
