package dev.bakeoff.substring;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.Strategy;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/** Finds where a pattern first begins in a text. */
public final class SubstringProblem implements ProblemProvider {
  private static final int PATTERN = 16;

  /** Creates the provider. */
  public SubstringProblem() {}

  @Override
  public Problem<Search, Integer> problem() {
    var twoLetters = Arbitraries.strings().withChars('a', 'b');
    return Problem.<Search, Integer>named("substring")
        .reference(
            typical(
                "index-of", search -> search.text().indexOf(search.pattern()), "String.indexOf"))
        .strategy(typical("brute-force", new BruteForce(), "tries each place in turn"))
        .strategy(
            Contender.of("kmp", new KnuthMorrisPratt())
                .summary("never steps back in the text")
                .cost("O(n)"))
        .strategy(typical("horspool", new Horspool(), "skips by the last character"))
        .strategy(typical("rabin-karp", new RabinKarp(), "slides a hash along the text"))
        .workload(
            "letters",
            (size, random) -> endingWithPattern(size, "abcdefghijklmnopqrstuvwxyz", random))
        .workload("dna", (size, random) -> endingWithPattern(size, "ACGT", random))
        .workload("repetitive", SubstringProblem::repetitive)
        .sizes(32, 256, 2_048, 16_384)
        .sizeUnit("characters of text")
        .accepts(search -> true)
        .arbitrary(
            Combinators.combine(twoLetters.ofMaxLength(24), twoLetters.ofMaxLength(6))
                .as(Search::new))
        .example(new Search("abababc", "ababc"), 2)
        .example(new Search("abc", "ac"), -1)
        .example(new Search("abc", ""), 0)
        .build();
  }

  private static Contender<Search, Integer> typical(
      String name, Strategy<Search, Integer> strategy, String summary) {
    return Contender.of(name, strategy).summary(summary).cost("O(n) on typical text");
  }

  /** So nearly all of the text has to be read. */
  private static Search endingWithPattern(int size, String alphabet, Random random) {
    var text = new StringBuilder();
    while (text.length() < size) {
      text.append(alphabet.charAt(random.nextInt(alphabet.length())));
    }
    return new Search(text.toString(), text.substring(Math.max(0, size - PATTERN)));
  }

  /**
   * The pattern, a sixteenth as long as the text, matches everywhere but for a letter in its
   * middle.
   */
  private static Search repetitive(int size, Random random) {
    String letter = Character.toString('a' + random.nextInt(26));
    String half = letter.repeat(size / 32);
    return new Search(letter.repeat(size), half + "-" + half);
  }
}
