package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes a text, an array or a collection of an input: its length, or the order of its items. */
record ListEdit(InputMutator mutator, InputTree list) {
  private static final int[] LENGTHS = {
    0, 0, 1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257
  };
  private static final int MAX_GROWTH = 600;
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** Makes one change, for which it may use any of these parts of the input. */
  void apply(List<InputTree> free) {
    Random random = mutator.random;
    if (list.isText() && random.nextInt(5) < 2) {
      changeText(free);
      return;
    }
    switch (random.nextInt(12)) {
      case 0, 1 -> resize(LENGTHS[random.nextInt(LENGTHS.length)], random.nextBoolean());
      case 2 -> repeatRun();
      case 3, 4 -> run(list).clear();
      case 5 -> list.parts.subList(place(list), list.parts.size()).clear();
      case 6, 7 -> takeFromAnother(free);
      case 8 -> reorder();
      case 9 -> putNull();
      default -> insertUsual();
    }
  }

  private void changeText(List<InputTree> free) {
    Random random = mutator.random;
    int way = random.nextInt(32);
    if (way == 0) {
      list.setText(EdgeValues.LOWEST_HASH);
    } else if (way <= 3) {
      // Both have the hash code of the other, and so does whatever they end.
      InputTree other = mutator.pick(free.stream().filter(InputTree::isText).toList());
      String stem = random.nextBoolean() ? list.text() : "";
      other.setText(stem + "BB");
      list.setText(
          stem + (other.equals(list) ? mutator.pick(List.of("Aa", "BB", "AaBB", "Aa BB")) : "Aa"));
    } else if (way < 16) {
      replaceDigits(() -> EdgeValues.digits(random));
    } else {
      list.parts.add(
          place(list),
          InputTree.leaf(
              list.path + "[]", new InputTree.CodePoint(EdgeValues.character(random, true))));
    }
  }

  /** Gives one run of digits in a text, or all, other digits. A text without any gains some. */
  void replaceDigits(Supplier<String> digits) {
    Random random = mutator.random;
    String text = list.text();
    Matcher runs = DIGITS.matcher(text);
    long count = runs.results().count();
    int chosen = random.nextInt(4) == 0 ? -1 : random.nextInt((int) Math.max(1, count));
    String other = digits.get();
    int[] next = {0};
    list.setText(
        count == 0
            ? new StringBuilder(text).insert(random.nextInt(text.length() + 1), other).toString()
            : runs.replaceAll(run -> chosen < 0 || next[0]++ == chosen ? other : run.group()));
  }

  /** As {@link Stretching#resize}, but no further than stays cheap to try. */
  void resize(int length, boolean allAlike) {
    List<InputTree> fillers = mutator.fillers(list);
    int most = fillers.isEmpty() ? 0 : MAX_GROWTH / mutator.pick(fillers).descendants().size();
    new Stretching(mutator, length).resize(list, Math.min(length, most), allAlike);
  }

  private void repeatRun() {
    List<InputTree> run = run(list);
    List<InputTree> items = List.copyOf(run);
    for (int times = mutator.random.nextInt(4) == 0 ? 1 << mutator.random.nextInt(6) : 1;
        times > 0;
        times--) {
      items.forEach(item -> run.add(item.copy()));
    }
  }

  /** So that one list equals another, begins it, or is found in it, as chance never has it. */
  private void takeFromAnother(List<InputTree> free) {
    InputTree other =
        mutator.pick(mutator.atOnePath(free.stream().filter(this::isOfItsType).toList()));
    List<InputTree> taken = mutator.random.nextBoolean() ? other.parts : run(other);
    List<InputTree> items = taken.stream().map(item -> item.copyAt(list.path + "[]")).toList();
    if (mutator.random.nextBoolean()) {
      list.parts.clear();
    }
    list.parts.addAll(place(list), items);
  }

  /** A collection does not tell the type of its items, so only its peers are known to fit. */
  private boolean isOfItsType(InputTree other) {
    return other.isResizable()
        && (other.path.equals(list.path)
            || (list.isText()
                ? other.isText()
                : holdsPrimitives()
                    && requireNonNull(list.value).getClass().isInstance(other.value)));
  }

  private boolean holdsPrimitives() {
    return list.value != null
        && list.value.getClass().isArray()
        && !(list.value instanceof Object[]);
  }

  private void reorder() {
    if (mutator.random.nextBoolean()
        && list.parts.stream().allMatch(item -> item.compare(list.parts.get(0)) != null)) {
      list.parts.sort((a, b) -> requireNonNullElse(a.compare(b), 0));
    }
    Collections.reverse(mutator.random.nextBoolean() ? list.parts : run(list));
  }

  private void putNull() {
    if (!list.parts.isEmpty() && !list.isText() && !holdsPrimitives()) {
      // In a map it is a key or a value that may be null.
      InputTree holder = list.value instanceof Map ? mutator.pick(list.parts) : list;
      int index = mutator.random.nextInt(holder.parts.size());
      holder.parts.set(index, InputTree.leaf(holder.parts.get(index).path, null));
    }
  }

  private void insertUsual() {
    List<InputTree> examples = mutator.fillers(list);
    if (!examples.isEmpty()) {
      list.parts.add(
          place(list), mutator.pick(list.isText() ? separators(examples) : examples).copy());
    }
  }

  /** What is rare in a workload's text is often a separator, and worth more turns than a letter. */
  private List<InputTree> separators(List<InputTree> characters) {
    List<InputTree> marks =
        Stream.generate(() -> mutator.pick(characters))
            .limit(40)
            .filter(c -> !Character.isLetterOrDigit(WorkloadRange.character(c)))
            .toList();
    return marks.isEmpty() ? characters : marks;
  }

  /** Its start, its end, or anywhere between two of its items. */
  private int place(InputTree in) {
    int size = in.parts.size();
    return new int[] {0, size, mutator.random.nextInt(size + 1)}[mutator.random.nextInt(3)];
  }

  /** A view of a few of its items, which is empty only if the list is. */
  private List<InputTree> run(InputTree in) {
    int size = in.parts.size();
    int length = Math.min(size, mutator.random.nextBoolean() ? 1 : 1 + mutator.random.nextInt(8));
    int from = Math.min(place(in), size - length);
    return in.parts.subList(from, from + length);
  }
}
