package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the files that {@code --input} names. */
final class InputFiles {
  /** Each is a race of its own. */
  private static final int MAX_FILES = 1_000;

  private InputFiles() {}

  /** Each is named as briefly as tells it from the others, and from these workloads. */
  static List<InputSet> find(List<Path> inputs, List<String> workloads) {
    Map<Path, String> names = new LinkedHashMap<>();
    for (Path input : inputs) {
      if (Files.isDirectory(input)) {
        inFolder(input)
            .forEach(
                file -> names.putIfAbsent(file.normalize(), input.relativize(file).toString()));
      } else {
        names.putIfAbsent(input.normalize(), String.valueOf(input.getFileName()));
      }
    }
    if (names.size() > MAX_FILES) {
      throw new BadInputException(
          "--input names more than "
              + Words.count(MAX_FILES, "file")
              + ", and each is a race of its own");
    }
    List<InputSet> sets = new ArrayList<>();
    names.forEach(
        (file, name) -> {
          // Children are given the name as text.
          if (file.toString().contains("\uFFFD")) {
            throw new BadInputException(
                "--input "
                    + file
                    + " has a name that this locale cannot spell; rename it, or set LC_ALL=C.UTF-8");
          } else if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new BadInputException(
                "--input "
                    + file
                    + (Files.exists(file) ? " is not a readable file" : " does not exist"));
          }
          boolean clashes =
              workloads.contains(name) || Collections.frequency(names.values(), name) > 1;
          String shown =
              !clashes
                  ? name
                  : (file.getParent() == null ? Path.of(".").resolve(file) : file).toString();
          sets.add(
              new InputSet(
                  shown.replace(File.separatorChar, '/').replaceAll("\\p{Cntrl}", "?"),
                  null,
                  file.toAbsolutePath().toString()));
        });
    return sets;
  }

  private static List<Path> inFolder(Path folder) {
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          tree.filter(file -> Files.isRegularFile(file) && isVisible(folder.relativize(file)))
              .limit(MAX_FILES + 1)
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new BadInputException("--input " + folder + " holds no file");
      }
      return files;
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException("cannot read --input " + folder + ": " + e.getMessage());
    }
  }

  private static boolean isVisible(Path relative) {
    return IntStream.range(0, relative.getNameCount())
        .mapToObj(relative::getName)
        .allMatch(EntryFinder::isVisible);
  }
}
