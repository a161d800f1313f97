package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How plain methods are called and compared.
 *
 * @param args Java expressions for the arguments; null to make them from their types
 */
public record MethodOptions(@Nullable String args, Set<Ignored> ignored) {
  /** What may differ between two calls that agree. */
  public enum Ignored {
    /** What became of the arguments. */
    ARGUMENTS,
    /** What became of the receiver. */
    RECEIVER,
    /** What a rival does where the reference throws. */
    EXCEPTIONS,
    /** The order of the array or collection that is returned. */
    ORDER,
    /** That, and the order of those within it. */
    INNER_ORDER;

    public static Ignored named(String name) {
      return Names.find("--ignore", name, List.of(values()), Ignored::toString);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public MethodOptions {
    if (args != null && args.isBlank()) {
      throw new BadInputException("--args is empty; write it as 'n -> ints(n, 0, 99), 5'");
    }
  }

  public boolean ignores(Ignored part) {
    return ignored.contains(part);
  }

  public boolean isDefault() {
    return args == null && ignored.isEmpty();
  }
}
