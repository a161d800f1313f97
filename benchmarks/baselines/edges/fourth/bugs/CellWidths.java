import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures how many terminal columns each table cell takes. A shortcut for cells of one ASCII
 * character answers 1, although a control character takes no column. Report:
 * https://github.com/olekukonko/tablewriter/pull/325
 */
public class CellWidths implements ProblemProvider {
  @Override
  public Problem<List<String>, int[]> problem() {
    return Problem.<List<String>, int[]>named("cell-widths")
        .workload(
            "typical",
            (size, random) -> {
              String[] words = {"Y", "N", "open", "closed", "Z\u00fcrich", "\u6771\u4eac", "n/a"};
              List<String> cells = new ArrayList<>();
              for (int i = 0; i < size; i++) {
                boolean number = random.nextBoolean();
                cells.add(number ? "" + random.nextInt(1000) : words[random.nextInt(words.length)]);
              }
              return cells;
            })
        .sizes(100, 10_000)
        .reference("plain", CellWidths::plain)
        .strategy("fast", CellWidths::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<String> witness() {
    return List.of("name", "\007");
  }

  static int columns(int c) {
    if (c == '\t') return 4;
    if (Character.isISOControl(c) || Character.getType(c) == Character.NON_SPACING_MARK) return 0;
    return Character.isIdeographic(c) ? 2 : 1;
  }

  static int width(String cell) {
    return cell.codePoints().map(CellWidths::columns).sum();
  }

  static int[] plain(List<String> cells) {
    return cells.stream().mapToInt(CellWidths::width).toArray();
  }

  static int[] fast(List<String> cells) {
    int[] widths = new int[cells.size()];
    int n = 0;
    for (String cell : cells) {
      boolean single = cell.length() == 1 && cell.charAt(0) < 0x80 && cell.charAt(0) != '\t';
      widths[n++] = single ? 1 : width(cell);
    }
    return widths;
  }
}
