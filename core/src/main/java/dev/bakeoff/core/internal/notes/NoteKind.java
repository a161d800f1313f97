package dev.bakeoff.core.internal.notes;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every kind of {@link Note}, with its wording. The constants' names are saved in {@code
 * results.json}, so one that has been released must stay.
 */
public enum NoteKind {
  // The cross-check

  FRESH_STATE_FOR_ALL(
      Level.REMARK,
      "A second call of %s on what it has prepared %s. So in a race every call of every strategy gets fresh state, prepared outside the timer."),
  INPUTS_ARE_COPIED(
      Level.REMARK,
      "%s changes its input. So in a race every call gets a copy, made outside the timer."),
  NOTHING_TO_COMPARE(
      Level.CAVEAT,
      "%s returns nothing and changes nothing that is compared, so the cross-check shows only that the others throw where it does."),
  SOME_INPUTS_THROW(
      Level.REMARK,
      "The reference throws on %s of the %s of %s. Those are checked, but not timed. The first was %s."),
  MOST_INPUTS_THROW(
      Level.CAVEAT,
      "the reference throws on %s of the %s of %s, and only the rest are timed. The first was %s."),
  FIRST_CALL_DIFFERS(
      Level.WARNING,
      "the first call of %s on what it has prepared costs about twice or half what later ones do, and a race times the later ones. If the call uses that up, add .freshState()."),
  OTHER_REFERENCE(
      Level.REMARK,
      "The reference is %s for %s, so the others were only checked against %s there."),
  REFERENCE_THREW_ON_SMALL_INPUT(
      Level.REMARK,
      "On %s (%s) the reference threw %s. A rival that does otherwise on such an input is only doubted; .accepts leaves them out without a word."),
  POOL_CUT_SHORT(Level.REMARK, "The pool for %s holds %s, not %s, because %s; --pool sets it."),
  INPUTS_ALL_ALIKE(
      Level.REMARK,
      "Every input of %s is the same, whatever the seed. A processor learns one repeated input, which flatters code that branches; draw the inputs from `random`."),
  RECORDS_NOT_ACCEPTED(Level.REMARK, "Skipped %s of %s, which .accepts refused."),
  REFERENCE_THREW_ON_RECORDS(
      Level.REMARK,
      "Skipped %s of %s, on which the reference threw. The first was %s",
      "%s on which the reference threw"),
  RECORDS_CHECKED(Level.REMARK, "Checked %s of %s."),
  READER_REMARK(Level.REMARK, "%s: %s"),
  TOO_FEW_OPERATIONS(
      Level.WARNING,
      "%s are too few to touch all of a structure of size %s, so the times may be those of a smaller one."),
  ALL_ANSWERS_NULL(
      Level.WARNING,
      "every answer on %s is null, so the cross-check shows little. Have the operations return what they find."),
  OPERATIONS_PARTLY_CHECKED(
      Level.REMARK,
      "On %s, only the first operations were cross-checked, because %s would take too long on all."),
  STRUCTURE_EMPTIED(
      Level.WARNING,
      "on %s, the structure ends far smaller than it began, and is timed like that."
          + Remedy.BALANCE_OPERATIONS),
  STRUCTURE_DRIFTS(
      Level.WARNING,
      "on %s, the structure of %s keeps %s. So a race begins each pass through the %s on a new one, made outside the timer."
          + Remedy.BALANCE_OPERATIONS),
  CHECKED_ON_NO_INPUT(
      Level.WARNING, "%s was checked on no input. Its sizes may lie outside those of the problem."),
  CHECKED_ON_FEW_INPUTS(Level.WARNING, "%s was checked on only %s, which shows little."),
  EDGE_SEARCH_FAILED(Level.REMARK, "The edge search could not run: %s"),
  EDGE_SEARCH_TIMED(
      Level.REMARK,
      "The edge search ran out of time before it had taken its steps, so another run may get further; --effort gives it more."),
  EDGE_SEARCH_CUT_SHORT(
      Level.REMARK, "The edge search was cut short: %s %s%s. Leave such inputs out with .accepts."),

  // Counting
  COST_NOT_SETTLED(Level.CAVEAT, "%s could not be held to --max-cost on %s: %s."),

  // Plain methods
  ARGUMENTS_FROM_TYPES(
      Level.EXPLANATION,
      "The arguments were made from their types, and the result is about such inputs: %s.%s If the methods are meant for others, change that, or give real calls with --input."),
  SAME_METHOD(
      Level.CAVEAT, "%s and %s are the same code, so any difference between them is noise."),
  RECEIVER_IS_NEW(
      Level.CAVEAT,
      "each call is the first on a new %s, so what depends on earlier calls is not checked. For that, record real calls, or begin --args with a receiver that has been used."),
  RECEIVERS_NOT_COMPARED(
      Level.EXPLANATION,
      "Each call gets a new receiver. What it leaves there is not compared, since the methods share no class with a field in common."),
  ANSWER_NEVER_VARIES(
      Level.CAVEAT,
      "the answer is %s on every input that was tried at size %s, so the result is about that case alone. For others, change %s."),
  TIME_IGNORES_SIZE(
      Level.CAVEAT,
      "a call takes about as long at size %s as at size %s, so it may end early on these inputs. If real ones take longer, change %s."),
  SWEPT_PROPERTY_UNREAD(
      Level.CAVEAT,
      "no class of the code names the property %s, so every value may run alike. Read it as Integer.getInteger(\"%1$s\") does."),

  SWEPT_STRATEGY(Level.EXPLANATION, "Each row is %s; --strategy names another."),

  // Threads
  STATE_NOT_SHARED(
      Level.REMARK,
      "Each call of %s has state of its own, so it is not shown that threads may share that."),
  THREADS_NEVER_MET(
      Level.WARNING,
      "the machine was too busy for threads to run %s at the same moment, so it may yet not be thread-safe."),
  MORE_THREADS_THAN_CORES(
      Level.WARNING,
      "%s threads are more than this machine's %s. They take turns, which says little of how they contend%s."),

  // Two builds, or two variants
  MENDED(Level.EXPLANATION, "%s is mended, so its time is not compared: in the old build it %s%s."),
  OLD_BUILD_CANNOT_RUN(Level.REMARK, "The old build cannot run %s: it %s."),
  REFERENCE_MENDED(Level.EXPLANATION, "The reference is mended: on %s (%s), %s %s."),
  REFERENCE_IS_WRONG(
      Level.EXPLANATION,
      "The reference of %s is wrong, so these are neither judged nor raced: %s."),
  SIDES_DIFFER(Level.CAVEAT, "on %s (%s), %s %s."),
  SIDES_NOT_CHECKED(
      Level.CAVEAT, "%s were not compared on all inputs: %s.", "the answers on some inputs"),
  ANSWERS_NOT_COMPARABLE(
      Level.CAVEAT,
      "on %s, the answers of %s could not be compared: the two make different inputs, or their answers share no field, cannot be read, or cannot be copied for .equivalence.",
      "the answers on %s"),
  FIELDS_IN_ONE_BUILD(
      Level.CAVEAT,
      "%s were compared without the fields that only one build has, so a changed value in these would not show: %s.",
      "the fields that only one build has"),
  OLD_BUILD_LACKS_CLASSES(
      Level.CAVEAT,
      "the old build lacks classes of %s. Both sides run today's, so a change in those is not compared.",
      "classes of %s"),
  TODAYS_BENCHMARKS(
      Level.REMARK, "The old build has no benchmarks, so today's, from %s, run on its code."),
  DIRECTIVE_IGNORED(Level.WARNING, "the line '%s' of %s is ignored; %s does that here."),
  SOURCE_NOT_UTF8(
      Level.CAVEAT,
      "%s is not UTF-8, first on line %d. Each such byte was read as U+FFFD, which changes any string or character that holds one. Save the file as UTF-8."),
  BUILDS_LOAD_SAME_CLASSES(
      Level.CAVEAT,
      "the two builds loaded the same classes%s. All that the code refers to is the same, so any change is noise. If they should differ, check the paths."),
  VARIANTS_LOAD_SAME_CLASSES(
      Level.CAVEAT,
      "the variants %s and %s loaded the same classes. All that the code refers to is the same, so their --class-path and --dep changed no code that runs."),
  SHARED_OUTSIDE_REPOSITORY(
      Level.REMARK, "Both builds run the same %s, from outside the repository."),
  STALE_CLASSES(
      Level.CAVEAT,
      "%s is older than %s. The working tree is not built for you, so the new side may lack your changes."),
  IN_ONE_BUILD_ONLY(Level.WARNING, "not compared, for want of a result from the %s build: %s.%s"),

  ALL_TIMED_FOR_A_FILE(
      Level.EXPLANATION,
      "--only-changed spares nothing, since the builds differ in %s, which any benchmark may use."),
  TIMED_IN_DOUBT(Level.REMARK, "These may reach no change, but are timed because %s: %s."),

  // JMH benchmarks
  BENCHMARKS_NOT_CROSS_CHECKED(
      Level.REMARK,
      "JMH benchmarks are not cross-checked on inputs; at most, what their first calls return is compared."),
  JMH_VERSIONS_DIFFER(
      Level.WARNING, "these run on JMH %s, whose blackholes may differ by nanoseconds a call."),
  THROUGHPUT_MEASURED_AS_TIME(
      Level.REMARK,
      "What asks for both throughput and average time is measured once, as average time."),
  NO_SCORE(Level.REMARK, "%s.%s %s (%s) has no score above zero, so it cannot be ranked."),
  ROLES_NOT_RANKED(
      Level.CAVEAT,
      "a @Group is ranked by all its threads together, so one can win while a role starves. The roles, or counters, of each: %s."),
  NOT_FORKED(
      Level.CAVEAT,
      "%s ran with forks: 0, in one JVM. What was compiled for one benchmark then slows the next, so the order may decide the ranking."),
  OPTIMISED_AWAY(Level.WARNING, "in %s, %s"),
  SIZE_PARAM_GUESSED(
      Level.REMARK, "In %s, the param %s is taken for the size; --size-param names another."),
  RIVALS_GUESSED(
      Level.REMARK,
      "In %s, no two methods could be compared, so %s compete; --by names other rivals."),
  RIVALS_MAY_BE_PARAM(
      Level.REMARK,
      "In %s, the methods compete. If the values of %s are the rivals, add --by %2$s."),
  RIVALS_MAY_BE_CLASSES(
      Level.REMARK,
      "In %s, the methods compete, though other classes have methods of the same names. If the classes are the rivals, add --by class."),

  // The race
  FORKS_RAN_APART(
      Level.WARNING,
      "in %s, %s %s beside another fork, but ran alone. So its forks took no turns, and its ranges are wider."),
  OVER_BUDGET(Level.REMARK, "The race took %s, over its budget, because %s."),
  CROSSOVER_NOT_NARROWED(Level.REMARK, "The crossover could not be narrowed: %s"),
  WHY_SKIPS_SINGLE_SHOTS(
      Level.REMARK, "--why leaves out single-shot benchmarks, which give too few samples."),
  WHY_SKIPS_UNCHANGED(Level.REMARK, "--why leaves out what is shown to be within the threshold."),
  PROFILE_FAILED(Level.WARNING, "%s has nothing for %s on %s: %s."),

  // Saved runs
  UNFINISHED(Level.INCOMPLETE, "INCOMPLETE: %s did not finish; these are the forks that it saved."),
  SHARDS_MISSING(Level.INCOMPLETE, "INCOMPLETE: %s missing%s."),
  LATER_RUN_STOPPED(
      Level.CAVEAT,
      "a later run into %s was stopped, and this is the one before it. What that one measured is in %s."),
  MEASURED_ON(Level.REMARK, "%s was measured on: %s."),
  SETUP_DIFFERS(Level.WARNING, "%s, which may explain any change. Old: %s. New: %s."),
  INPUTS_DIFFER(Level.WARNING, "the seed or the pool differs, so the inputs do too."),
  ONE_RUN_UNFINISHED(Level.WARNING, "one of these runs did not finish."),
  MEASURED_AT_DIFFERENT_TIMES(
      Level.REMARK,
      "These runs were made at different times, so a machine that was busier for one of them looks like a regression. On a shared machine, confirm it with compare --against."),

  // Formats 1 and 2 saved only the sentence.
  UNTYPED_REMARK(Level.REMARK, "%s"),
  UNTYPED_WARNING(Level.WARNING, "%s");

  /** What the cross-check says only for the sake of a race that may follow. */
  public static final Set<NoteKind> ABOUT_TIMING =
      Set.of(
          FRESH_STATE_FOR_ALL,
          INPUTS_ARE_COPIED,
          FIRST_CALL_DIFFERS,
          POOL_CUT_SHORT,
          INPUTS_ALL_ALIKE,
          TOO_FEW_OPERATIONS,
          STRUCTURE_EMPTIED,
          STRUCTURE_DRIFTS,
          TIME_IGNORES_SIZE);

  /** Where a text report shows a note. */
  public enum Place {
    BEFORE_VERDICT,
    AFTER_VERDICT,
    /** On standard error, or at the end of a document. */
    ASIDE
  }

  private enum Level {
    /** Says what was done. */
    REMARK(false, Place.ASIDE),
    /** A reason for doubt. */
    WARNING(true, Place.ASIDE),
    /** Explains a part of the verdict. */
    EXPLANATION(false, Place.AFTER_VERDICT),
    /** The verdict covers less than it seems to. */
    CAVEAT(true, Place.AFTER_VERDICT),
    /** There is no verdict on the whole. */
    INCOMPLETE(false, Place.BEFORE_VERDICT);

    final boolean warning;
    final Place place;

    Level(boolean warning, Place place) {
      this.warning = warning;
      this.place = place;
    }
  }

  /** Advice that more than one note ends with. */
  private static final class Remedy {
    static final String BALANCE_OPERATIONS =
        " To keep it at one size, have the operations undo each other, as puts and removes of the same keys do. They are repeated, so even a surplus that comes by chance adds up.";
  }

  private final Level level;
  private final String template;
  private final @Nullable String leftOut;

  NoteKind(Level level, String template) {
    this(level, template, null);
  }

  /** The second template takes the same details, and gives {@link Note#leftOut}. */
  NoteKind(Level level, String template, @Nullable String leftOut) {
    this.level = level;
    this.template = template;
    this.leftOut = leftOut;
  }

  public boolean isWarning() {
    return level.warning;
  }

  public Place place() {
    return level.place;
  }

  /** A note of this kind, with these details in the places of its template. */
  public Note of(@Nullable Object... details) {
    return new Note(
        this, template.formatted(details), leftOut == null ? null : leftOut.formatted(details));
  }
}
