/** Two plain methods: {@code bakeoff compare Words.java::withSplit Words.java::withLoop}. */
final class Words {
  private Words() {}

  static int withSplit(String text) {
    int words = 0;
    for (String word : text.split(" ")) {
      words += word.isEmpty() ? 0 : 1;
    }
    return words;
  }

  static int withLoop(String text) {
    int words = 0;
    for (int i = 0; i < text.length(); i++) {
      boolean begins = text.charAt(i) != ' ' && (i == 0 || text.charAt(i - 1) == ' ');
      words += begins ? 1 : 0;
    }
    return words;
  }
}
