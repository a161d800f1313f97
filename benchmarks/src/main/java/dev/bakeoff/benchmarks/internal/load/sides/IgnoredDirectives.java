package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.regex.Pattern;

/** Names the lines of a source file that JBang would heed, and that change what is measured. */
final class IgnoredDirectives {
  private static final Pattern LINE =
      Pattern.compile(
          "(?m)^// ?(JAVA(?=\\s+\\d)|RUNTIME_OPTIONS|JAVA_OPTIONS|JAVAAGENT|PREVIEW)\\b.*");

  private IgnoredDirectives() {}

  static List<Note> in(List<String> problems) {
    return problems.stream()
        .filter(problem -> problem.endsWith(".java"))
        .flatMap(
            file ->
                LINE.matcher(ProblemArgument.source(file))
                    .results()
                    .map(
                        line ->
                            NoteKind.DIRECTIVE_IGNORED.of(
                                Words.cut(line.group().strip(), 100),
                                file,
                                line.group(1).equals("JAVA") ? "--jvm" : "--jvm-arg")))
        .toList();
  }
}
