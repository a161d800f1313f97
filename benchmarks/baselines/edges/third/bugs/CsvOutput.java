import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Cells go through a 64K buffer. Before a separator it is flushed only if exactly one place is
 * left, so a cell that fills it completely makes the separator overrun it. Report:
 * https://github.com/alibaba/fastjson2/issues/2848
 */
public class CsvOutput implements ProblemProvider {
  @Override
  public Problem<List<String>, String> problem() {
    return Problem.<List<String>, String>named("csv-output")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(() -> word(3 + random.nextInt(10), random)).limit(size).toList())
        .sizes(10, 1_000)
        .reference("plain", CsvOutput::plain)
        .strategy("fast", CsvOutput::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<String> witness() {
    return List.of("a".repeat(65_530), "bcdef", "g");
  }

  static String plain(List<String> cells) {
    StringBuilder sink = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      if (i > 0) sink.append(',');
      sink.append(cells.get(i).toCharArray());
    }
    return sink.toString();
  }

  static String fast(List<String> cells) {
    StringBuilder sink = new StringBuilder();
    char[] buffer = new char[65_536];
    int used = 0;
    for (int i = 0; i < cells.size(); i++) {
      if (i > 0) {
        if (buffer.length - used == 1) {
          sink.append(buffer, 0, used);
          used = 0;
        }
        buffer[used++] = ',';
      }
      String cell = cells.get(i);
      if (cell.length() > buffer.length - used) {
        sink.append(buffer, 0, used);
        used = 0;
      }
      if (cell.length() > buffer.length) {
        sink.append(cell);
      } else {
        cell.getChars(0, cell.length(), buffer, used);
        used += cell.length();
      }
    }
    return sink.append(buffer, 0, used).toString();
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
