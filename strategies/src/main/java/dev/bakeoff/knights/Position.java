package dev.bakeoff.knights;

import dev.bakeoff.core.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A king and the knights that oppose him. Immutable. A knight listed twice counts once. */
public final class Position {
  /** No coordinate lies further from zero, so the difference of two always fits an int. */
  public static final int LIMIT = 1_000_000_000;

  final int kingX;
  final int kingY;
  final int[] xs;
  final int[] ys;

  /** Takes the arrays as they are: the caller has checked them and will not change them. */
  Position(int kingX, int kingY, int[] xs, int[] ys) {
    this.kingX = kingX;
    this.kingY = kingY;
    this.xs = xs;
    this.ys = ys;
  }

  /**
   * Makes a position.
   *
   * @throws BadInputException if a coordinate is beyond {@link #LIMIT} or a knight is on the king
   */
  public static Position of(Square king, List<Square> knights) {
    return checked(
        king,
        knights.stream().mapToInt(Square::x).toArray(),
        knights.stream().mapToInt(Square::y).toArray());
  }

  static Position checked(Square king, int[] xs, int[] ys) {
    if (!isOnBoard(king.x(), king.y())) {
      throw new BadInputException("the king at " + king + " is beyond +-1,000,000,000");
    }
    for (int i = 0; i < xs.length; i++) {
      boolean onKing = xs[i] == king.x() && ys[i] == king.y();
      if (onKing || !isOnBoard(xs[i], ys[i])) {
        throw new BadInputException(
            "knight %d at %s is %s"
                .formatted(
                    i + 1,
                    new Square(xs[i], ys[i]),
                    onKing ? "on the king's square" : "beyond +-1,000,000,000"));
      }
    }
    return new Position(king.x(), king.y(), xs, ys);
  }

  static boolean isOnBoard(long x, long y) {
    return Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT;
  }

  /** Returns the king's square. */
  public Square king() {
    return new Square(kingX, kingY);
  }

  /** Says how the king stands, which knights give check, and where he can go. */
  public Judgement judge() {
    return Judgement.of(this);
  }

  /** Returns the knights that attack or defend a square, each once, sorted. */
  public List<Square> attackersOf(Square square) {
    return IntStream.range(0, xs.length)
        .filter(i -> Math.abs(((long) xs[i] - square.x()) * ((long) ys[i] - square.y())) == 2)
        .mapToObj(i -> new Square(xs[i], ys[i]))
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns the position with only the knights that can matter: those within three squares. */
  public Position nearKing() {
    long near = Neighbours.near(this, 0, xs.length);
    List<Square> knights = new ArrayList<>();
    for (int dx = -Window.REACH; dx <= Window.REACH; dx++) {
      for (int dy = -Window.REACH; dy <= Window.REACH; dy++) {
        if ((near & Window.bit(dx, dy)) != 0) {
          knights.add(new Square(kingX + dx, kingY + dy));
        }
      }
    }
    return of(king(), knights);
  }

  /**
   * Returns the knights as they were listed. {@link #knightX} reads them without making objects.
   */
  public List<Square> knights() {
    return IntStream.range(0, xs.length).mapToObj(i -> new Square(xs[i], ys[i])).toList();
  }

  /** Returns how many knights are listed. */
  public int knightCount() {
    return xs.length;
  }

  /** Returns the x of a knight, counted from 0. */
  public int knightX(int index) {
    return xs[index];
  }

  /** Returns the y of a knight, counted from 0. */
  public int knightY(int index) {
    return ys[index];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position p
        && kingX == p.kingX
        && kingY == p.kingY
        && Arrays.equals(xs, p.xs)
        && Arrays.equals(ys, p.ys);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kingX, kingY, Arrays.hashCode(xs), Arrays.hashCode(ys));
  }

  /** The position as JSON, with no more than its first 20 knights. */
  @Override
  public String toString() {
    var knights = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < Math.min(xs.length, 20); i++) {
      knights.add(new Square(xs[i], ys[i]).toString());
    }
    if (xs.length > 20) {
      knights.add("... " + xs.length + " in all");
    }
    return "{\"king\": " + king() + ", \"knights\": " + knights + "}";
  }
}
