package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of plain methods. */
public final class MethodArguments {
  @Option(
      names = "--args",
      paramLabel = "'n -> ints(n, 0, 99), 5'",
      description = {
        "For plain methods: the arguments in Java, given the size. Default: made from their types.",
        "Ranges include both ends, and text is small letters and spaces. In scope: random, number(from, to), real(from, to), pick(a, b), ints(n, from, to), longs, doubles, distinct, bytes(n), sorted(ints), text(n), text(n, \"abc\"), list(n, i -> ...), array(new int[n][], i -> ...), map(n, i -> key, i -> value), linked(ListNode.class, ints), tree(TreeNode.class, ints).",
        "Where one depends on another: 'n -> { var a = ints(n, 0, 99); return call(a, a[0]); }'"
      })
  @Nullable String args;

  @Option(
      names = "--ignore",
      split = ",",
      paramLabel = "PART",
      description =
          "Let plain methods differ in: arguments or receiver (what a call made of them), exceptions, order (of what is returned), inner-order (also of the lists in that).")
  String[] ignored = {};

  public boolean isGiven() {
    return args != null || ignored.length > 0;
  }

  void applyTo(Bakeoff bakeoff) {
    Optional.ofNullable(args).ifPresent(bakeoff::args);
    bakeoff.ignore(ignored);
  }
}
