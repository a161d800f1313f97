import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * Counts the groups of anagrams in a word list, ordering letters by counting instead of sorting.
 * Precondition: the words hold only the letters a to z.
 */
public class AnagramFamilies implements ProblemProvider {
  @Override
  public Problem<List<String>, Integer> problem() {
    return Problem.<List<String>, Integer>named("anagram-families")
        .workload("typical", AnagramFamilies::typical)
        .sizes(100, 1000)
        .reference("plain", AnagramFamilies::plain)
        .strategy("fast", AnagramFamilies::fast)
        .build();
  }

  static List<String> typical(int size, Random random) {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      char[] word = new char[2 + random.nextInt(7)];
      for (int j = 0; j < word.length; j++) word[j] = (char) ('a' + random.nextInt(26));
      words.add(new String(word));
    }
    return words;
  }

  static int plain(List<String> words) {
    Set<String> keys = new TreeSet<>();
    for (String word : words) {
      char[] letters = word.toCharArray();
      Arrays.sort(letters);
      keys.add(new String(letters));
    }
    return keys.size();
  }

  static int fast(List<String> words) {
    Set<String> keys = new HashSet<>(words.size() * 2);
    int[] counts = new int[26];
    StringBuilder key = new StringBuilder();
    for (String word : words) {
      int present = 0;
      for (int i = 0; i < word.length(); i++) {
        int letter = word.charAt(i) - 'a';
        counts[letter]++;
        present |= 1 << letter;
      }
      key.setLength(0);
      for (; present != 0; present &= present - 1) {
        int letter = Integer.numberOfTrailingZeros(present);
        for (; counts[letter] > 0; counts[letter]--) key.append((char) ('a' + letter));
      }
      keys.add(key.toString());
    }
    return keys.size();
  }
}
