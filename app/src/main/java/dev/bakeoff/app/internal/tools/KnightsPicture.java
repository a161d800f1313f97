package dev.bakeoff.app.internal.tools;

import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.knights.Judgement;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Square;
import java.util.ArrayList;
import java.util.List;

/** Draws a king's surroundings, and says why each square next to him is open or closed. */
public final class KnightsPicture {
  private static final int REACH = 3;

  private KnightsPicture() {}

  public static String of(Position whole) {
    Position position = whole.nearKing();
    Judgement judgement = position.judge();
    Square king = position.king();
    List<Square> knights = position.knights();
    int margin = Math.max(("" + (king.y() - REACH)).length(), ("" + (king.y() + REACH)).length());
    var text = new StringBuilder();
    for (int y = king.y() + REACH; y >= king.y() - REACH; y--) {
      var line = new StringBuilder(" ".repeat(margin - ("" + y).length()) + y + " |");
      for (int x = king.x() - REACH; x <= king.x() + REACH; x++) {
        var square = new Square(x, y);
        boolean beside = Math.abs(x - king.x()) <= 1 && Math.abs(y - king.y()) <= 1;
        boolean escape = judgement.escapes().contains(square);
        String piece =
            square.equals(king)
                ? "K"
                : knights.contains(square) ? "N" : escape ? "o" : beside ? "x" : ".";
        String form =
            judgement.checkers().contains(square)
                ? "[%s]"
                : escape && piece.equals("N") ? "(%s)" : " %s ";
        line.append(form.formatted(piece));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    text.append(" ".repeat(margin + 3))
        .append("x from " + (king.x() - REACH) + " to " + (king.x() + REACH) + "\n");
    text.append("K king, N knight, [N] gives check, (N) can be taken, o escape, x attacked\n\n");
    text.append(verdict(position, judgement)).append('\n');
    reasons(position).forEach(reason -> text.append("  ").append(reason).append('\n'));
    return text.toString();
  }

  public static String verdict(Position position, Judgement judgement) {
    return "%s: the king at %s is %s and has %s."
        .formatted(
            judgement.status(),
            position.king(),
            judgement.checkers().isEmpty()
                ? "not attacked"
                : "attacked by " + names(judgement.checkers()),
            judgement.escapes().isEmpty()
                ? "no escape"
                : Words.count(judgement.escapes().size(), "escape"));
  }

  /** A sentence for each of the eight squares next to the king. */
  public static List<String> reasons(Position position) {
    List<Square> knights = position.knights();
    List<String> reasons = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      var square = new Square(position.king().x() + i / 3 - 1, position.king().y() + i % 3 - 1);
      List<Square> attackers = position.attackersOf(square);
      boolean occupied = knights.contains(square);
      if (i != 4 && attackers.isEmpty()) {
        reasons.add(square + " is open" + (occupied ? ": the knight there is undefended" : ""));
      } else if (i != 4) {
        reasons.add(
            square
                + " is closed: "
                + (occupied ? "the knight there is defended" : "attacked")
                + " by "
                + names(attackers));
      }
    }
    return reasons;
  }

  private static String names(List<Square> squares) {
    return Words.list(squares.stream().map(Square::toString).toList());
  }
}
