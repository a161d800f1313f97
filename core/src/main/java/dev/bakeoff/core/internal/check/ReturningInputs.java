package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.Thrown;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects the checked inputs whose right answer is no exception. Only they are timed, since
 * filling in a stack trace would outweigh most calls.
 */
final class ReturningInputs {
  private final InputSet set;
  private final List<Integer> places = new ArrayList<>();
  private int throwing;
  private String firstThrown = "";

  ReturningInputs(InputSet set) {
    this.set = set;
  }

  void add(int place, @Nullable Object rightAnswer) {
    if (!(rightAnswer instanceof Thrown thrown)) {
      places.add(place);
    } else if (throwing++ == 0) {
      firstThrown = ValuePrinter.showThrown(thrown.exception());
    }
  }

  /** Their places in the set, with a note on the rest. */
  List<Integer> places(Consumer<Note> notes) {
    if (places.isEmpty()) {
      throw new BadInputException(
          "the reference throws on every input of %s, so there is nothing to time. The first was %s"
              .formatted(set, firstThrown));
    } else if (throwing > 0) {
      NoteKind kind =
          throwing > places.size() ? NoteKind.MOST_INPUTS_THROW : NoteKind.SOME_INPUTS_THROW;
      notes.accept(
          kind.of(
              Words.count(throwing),
              Words.count(throwing + places.size(), "input"),
              set,
              firstThrown));
    }
    return List.copyOf(places);
  }
}
