package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the manual to the product. */
class GuidesTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(sh|text)\\n(.*?)^```");

  /**
   * Runs each guide's commands in one shell, and expects the lines that it shows, figures aside.
   */
  @ParameterizedTest
  @ValueSource(strings = {"compare", "gate", "teach"})
  @Tag("slow")
  void aGuideWorksAsItIsWritten(String guide, @TempDir Path folder) throws Exception {
    for (String part : List.of("examples", "exercises")) {
      FileUtils.copyDirectory(Cli.ROOT.resolve(part).toFile(), folder.resolve(part).toFile());
    }
    var script =
        new StringBuilder(
            """
        set -eo pipefail
        java=("$@")
        export GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=reader MAVEN_OPTS=-XX:TieredStopAtLevel=1
        exits_1() { local status=0; "$@" || status=$?; [ $status = 1 ]; }
        bakeoff() {
          case $1 in
            compare) set -- "$@" --budget 1ms --effort 0.1 %s %s ;;
            verify | count) set -- "$@" --effort 0.2 %1$s ;;
          esac
          "${java[@]}" "$@"
        }
        """
                .formatted(Cli.NO_OPTIMISER, Cli.UNTOUCHED_HEAP));
    List<String> shown = new ArrayList<>();
    for (MatchResult block :
        BLOCK
            .matcher(Files.readString(Cli.ROOT.resolve("docs/guides/" + guide + ".md")))
            .results()
            .toList()) {
      if (block.group(1).equals("sh")) {
        script.append(
            block.group(2).replace("\\\n", "").replaceAll("(?m)^(.*)# exits 1$", "exits_1 $1"));
      } else {
        // Who wins a short race, and which columns it needs, is not the guide's to promise.
        block
            .group(2)
            .lines()
            .filter(line -> !line.matches("\\.{3}|\\| (with|strategy).*|.* wins: .*"))
            .forEach(shown::add);
      }
    }
    ProcessBuilder shell = Cli.process().directory(folder.toFile());
    shell.command().addAll(0, List.of("bash", "-c", script.toString(), guide));

    Process process = shell.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(withoutFigures(output))
        .contains(
            shown.stream()
                .map(GuidesTest::withoutFigures)
                .filter(line -> !line.isEmpty())
                .toList());
  }

  private static String withoutFigures(String text) {
    return text.replaceAll("\\(very wide\\)|[^\\p{L}]", "");
  }

  @Test
  void everyLinkLeadsSomewhereAndEveryOptionExists() throws IOException {
    String help =
        Stream.of(
                "compare", "count", "bisect", "choose", "explain", "new", "sudoku", "knights",
                "serve")
            .map(command -> Cli.runAsGiven(command, "--help").out())
            .collect(Collectors.joining(" ", "", " --no-daemon "));
    List<Path> pages = new ArrayList<>(List.of(Cli.ROOT.resolve("README.md")));
    try (Stream<Path> files = Files.walk(Cli.ROOT.resolve("docs"))) {
      files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
    }
    for (Path page : pages) {
      String text = Files.readString(page);
      assertThat(
              Pattern.compile("(?<![\\w-])--[a-z][a-z-]+")
                  .matcher(text)
                  .results()
                  .map(MatchResult::group))
          .as("options in %s", page)
          .allSatisfy(option -> assertThat(help).containsPattern(option + "[^a-z-]"));
      for (MatchResult link :
          Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)").matcher(text).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("a link in %s", page).exists();
        if (!link.group(2).isEmpty()) {
          assertThat(target)
              .content()
              .as("a link in %s", page)
              .containsPattern("(?im)^#+ " + link.group(2).replace('-', ' ') + "$");
        }
      }
    }
  }
}
