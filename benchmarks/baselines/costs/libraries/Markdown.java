import org.commonmark.parser.Parser;

/** Was quadratic on a run of "<": https://github.com/commonmark/commonmark-java/issues/447 */
public class Markdown {
  public static boolean hasBlocks(String text) {
    return Parser.builder().build().parse(text).getFirstChild() != null;
  }
}
