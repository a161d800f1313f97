package dev.bakeoff.knights;

/** A square of the unbounded board. Squares sort by x, then y. */
public record Square(int x, int y) implements Comparable<Square> {
  @Override
  public int compareTo(Square other) {
    return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
  }

  /** {@code [x, y]}, as JSON has it. */
  @Override
  public String toString() {
    return "[" + x + ", " + y + "]";
  }
}
