package dev.bakeoff.benchmarks.internal.wire;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to write a call of a method in Java source.
 *
 * @param home the package that the source is to be in
 * @param owner the class that was named, as {@code my.pkg.Foo$Inner}
 * @param declaredIn that class, or the one that it inherits the method from
 * @param declaration as a message shows it
 * @param receiver of that class, for a static method too
 * @param isVisible whether the source can call it, and not only through a method handle
 * @param fields the names of the receiver's
 */
public record MethodFacts(
    String home,
    String owner,
    String declaredIn,
    String name,
    String descriptor,
    String declaration,
    boolean isStatic,
    boolean isVisible,
    Slot receiver,
    List<Slot> parameters,
    Slot result,
    DefaultConstructor constructor,
    Set<String> fields)
    implements Serializable {

  /** Whether the receiver's class has a constructor without arguments. */
  public enum DefaultConstructor {
    NONE,
    HIDDEN,
    VISIBLE
  }

  /**
   * A type, as source has it.
   *
   * @param full its name in full, which is the same for two that are the same
   * @param source without type variables; {@code Object} for one that the source cannot see
   * @param erased without type arguments
   * @param isExact whether a value of that source type can be passed as it is
   * @param example an expression that makes one of size {@code n}; null if there is none
   */
  public record Slot(
      String full,
      String source,
      String erased,
      boolean isExact,
      boolean isPrimitive,
      boolean canChange,
      @Nullable String example)
      implements Serializable {}

  public String simpleOwner() {
    return owner.replaceFirst(".*[.$]", "");
  }
}
