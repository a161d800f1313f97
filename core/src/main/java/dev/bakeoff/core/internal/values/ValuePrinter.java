package dev.bakeoff.core.internal.values;

import dev.bakeoff.core.internal.text.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows any value in one short line: arrays by their elements, and long ones cut. */
public final class ValuePrinter {
  private static final int MAX_ITEMS = 20;
  private static final int MAX_CHARS = 400;
  private static final int MAX_DEPTH = 8;
  private static final ClassValue<Boolean> HAS_TO_STRING =
      ValueKind.perClass(type -> ValueKind.declares(type, "toString"));

  private final StringBuilder out = new StringBuilder();

  private final int maxItems;
  private final int maxChars;

  private ValuePrinter(int maxItems, int maxChars) {
    this.maxItems = maxItems;
    this.maxChars = maxChars;
  }

  public static String show(@Nullable Object value) {
    return new ValuePrinter(MAX_ITEMS, MAX_CHARS).text(value);
  }

  /** Shows far more elements, for the step player. */
  public static String showMore(@Nullable Object value) {
    return new ValuePrinter(50 * MAX_ITEMS, 25 * MAX_CHARS).text(value);
  }

  /** An exception in one line, with the first frame that is the user's own. */
  public static String showThrown(Throwable thrown) {
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    String place =
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
            .filter(frame -> !frame.getClassName().endsWith(".trace.Probes"))
            .findFirst()
            .filter(frame -> !frame.getClassName().startsWith("dev.bakeoff.core."))
            .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
            .orElse("");
    return Words.cut(cause.toString().replaceAll("\\s*\\p{Cntrl}+\\s*", " "), 300) + place;
  }

  private String text(@Nullable Object value) {
    try {
      print(value, 0);
    } catch (RuntimeException | StackOverflowError e) {
      out.append("<toString threw ").append(e.getClass().getSimpleName()).append('>');
    }
    return Words.cut(out.toString(), maxChars);
  }

  public static boolean hasToString(Object value) {
    return HAS_TO_STRING.get(value.getClass());
  }

  private void print(@Nullable Object value, int depth) {
    ValueKind kind = ValueKind.of(value);
    if (value == null) {
      out.append("null");
    } else if (depth > MAX_DEPTH || out.length() > maxChars) {
      out.append("...");
    } else if (value.getClass().isHidden()) {
      out.append("(lambda)");
    } else if (value instanceof CharSequence text) {
      printText(text);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      print(entry.getKey(), depth + 1);
      out.append('=');
      print(entry.getValue(), depth + 1);
    } else if (kind == ValueKind.PRIMITIVES
        || kind == ValueKind.SEQUENCE
        || kind == ValueKind.BAG) {
      printItems(value, depth);
    } else if (kind == ValueKind.FIELDS
        && !value.getClass().isRecord()
        && ValueKind.isJdkContainer(value.getClass())) {
      print(ValueKind.elementsOnly(value), depth);
    } else if (hasToString(value)
        && !(value instanceof java.nio.Buffer)
        && !(kind == ValueKind.FIELDS && value instanceof Iterable)) {
      escape(String.valueOf(value));
    } else {
      printFields(value, depth);
    }
  }

  /** A long run of one character is shown as Java would make it, so that what follows is seen. */
  private void printText(CharSequence text) {
    int shown = 0;
    for (int i = 0, end; i < text.length() && out.length() + i - shown <= maxChars; i = end) {
      end = i + 1;
      while (end < text.length() && text.charAt(end) == text.charAt(i)) {
        end++;
      }
      if (end - i > maxChars / 4) {
        if (i > shown) {
          quote(text.subSequence(shown, i)).append(" + ");
        }
        quote(text.subSequence(i, i + 1)).append(".repeat(").append(end - i).append(')');
        out.append(end < text.length() ? " + " : "");
        shown = end;
      }
    }
    if (shown == 0 || shown < text.length()) {
      quote(text.subSequence(shown, Math.min(text.length(), shown + maxChars + 2)));
    }
  }

  private StringBuilder quote(CharSequence text) {
    out.append('"');
    escape(text);
    return out.append('"');
  }

  private void printItems(Object value, int depth) {
    Collection<?> items = ValueKind.parts(value);
    out.append(value instanceof Optional ? "Optional[" : value instanceof Map ? "{" : "[");
    int shown = 0;
    for (Object item : items) {
      out.append(shown == 0 ? "" : ", ");
      if (shown++ == maxItems) {
        out.append("... ").append(Words.count(items.size())).append(" in all");
        break;
      }
      print(item, depth + 1);
    }
    out.append(value instanceof Map ? '}' : ']');
  }

  private void printFields(Object value, int depth) {
    List<Member> fields = ValueKind.members(value).stream().filter(m -> !m.incidental()).toList();
    out.append(value.getClass().getSimpleName()).append('[');
    for (int i = 0; i < fields.size(); i++) {
      out.append(i == 0 ? "" : ", ").append(fields.get(i).name()).append('=');
      print(fields.get(i).read(value), depth + 1);
    }
    out.append(']');
  }

  /** A control character, an odd space, or half of a pair. */
  private static boolean isInvisible(CharSequence text, int i) {
    char c = text.charAt(i);
    if (Character.isHighSurrogate(c)) {
      return i + 1 == text.length() || !Character.isLowSurrogate(text.charAt(i + 1));
    } else if (Character.isLowSurrogate(c)) {
      return i == 0 || !Character.isHighSurrogate(text.charAt(i - 1));
    }
    return Character.isISOControl(c)
        || Character.getType(c) == Character.FORMAT
        || (Character.isSpaceChar(c) && c != ' ');
  }

  private void escape(CharSequence text) {
    for (int i = 0; i < Math.min(text.length(), maxChars + 1); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        case '\t' -> out.append("\\t");
        default -> out.append(isInvisible(text, i) ? "\\u%04x".formatted((int) c) : c);
      }
    }
  }
}
