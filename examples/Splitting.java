import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Races on the lines of your own file: bakeoff compare Splitting.java --input data.csv */
public class Splitting implements ProblemProvider {
  private static final Pattern COMMA = Pattern.compile(",");

  @Override
  public Problem<String, List<String>> problem() {
    return Problem.<String, List<String>>named("splitting")
        .reader(Files::readAllLines)
        .reference("string-split", line -> Arrays.asList(line.split(",", -1)))
        .strategy("pattern", line -> Arrays.asList(COMMA.split(line, -1)))
        .strategy("index-of", Splitting::indexOf)
        .example("a,,b,", List.of("a", "", "b", ""))
        .build();
  }

  static List<String> indexOf(String line) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    for (int comma = line.indexOf(','); comma >= 0; comma = line.indexOf(',', start)) {
      fields.add(line.substring(start, comma));
      start = comma + 1;
    }
    fields.add(line.substring(start));
    return fields;
  }
}
