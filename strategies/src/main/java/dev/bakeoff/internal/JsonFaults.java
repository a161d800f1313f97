package dev.bakeoff.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says in plain words what the JSON parser found wrong. None of its own words get through. */
final class JsonFaults {
  /** The pattern's group, if it has one, is the piece of the input that the words quote. */
  private record Fault(Pattern message, String words) {
    Fault(String message, String words) {
      this(Pattern.compile(message, Pattern.DOTALL), words);
    }
  }

  private static final String FOUND = "^Unexpected character \\('([ -~])'.*";

  private static final List<Fault> FAULTS =
      List.of(
          new Fault("^Duplicate field '(.*)'", "the field %s is given twice"),
          new Fault(
              "^(?:Unrecognized|Non-standard) token '(.*?)':",
              "%s is not a number, and text needs double quotes"),
          new Fault(
              "nesting depth",
              "the JSON is nested deeper than the limit of " + TextInput.MAX_DEPTH),
          new Fault(
              "exceeds the maximum",
              "a JSON value is too long: the limit is 1 MiB for text and 1,000 digits for a number"),
          new Fault("end-of-input", "the JSON is cut short"),
          new Fault("^Unexpected close marker '(.)'", "%s does not match an opening bracket"),
          new Fault(
              "^Illegal unquoted character",
              "a tab or a line break stands inside quotes; is a quote missing?"),
          new Fault(
              "Leading zeroes", "a number begins with 0; drop the 0, or put a board in quotes"),
          new Fault("numeric value", "a number is not written as JSON needs, like 12 or -3"),
          new Fault("escape", "a backslash stands before something that it cannot escape"),
          new Fault("comment", "JSON cannot have comments"),
          new Fault(
              "UTF-8|code \\d{3,} / ",
              "a symbol that JSON does not use stands here, such as a curly quote, or the text is not UTF-8"),
          new Fault(FOUND + "comma", "expected a comma or a closing bracket before %s"),
          new Fault(FOUND + "colon", "expected a colon before %s"),
          new Fault(FOUND + "field name", "expected the name of a field in double quotes, not %s"),
          new Fault(FOUND + "value", "expected a value, not %s"));

  private JsonFaults() {}

  static String explain(String message) {
    for (Fault fault : FAULTS) {
      Matcher match = fault.message().matcher(message);
      if (match.find()) {
        return match.groupCount() == 0
            ? fault.words()
            : fault.words().formatted(TextInput.quote(match.group(1)));
      }
    }
    return "this is not valid JSON";
  }
}
