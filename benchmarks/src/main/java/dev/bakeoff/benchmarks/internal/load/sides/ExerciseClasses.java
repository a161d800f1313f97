package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The classes that exercise sites describe in a comment, and compile beside a solution. */
final class ExerciseClasses {
  private static final Map<String, String> SOURCES =
      Map.of(
          "ListNode",
          """
          public class ListNode {
            public int val;
            public ListNode next;
            public ListNode() {}
            public ListNode(int val) { this.val = val; }
            public ListNode(int val, ListNode next) { this.val = val; this.next = next; }
          }
          """,
          "TreeNode",
          """
          public class TreeNode {
            public int val;
            public TreeNode left;
            public TreeNode right;
            public TreeNode() {}
            public TreeNode(int val) { this.val = val; }
            public TreeNode(int val, TreeNode left, TreeNode right) {
              this.val = val;
              this.left = left;
              this.right = right;
            }
          }
          """);

  private ExerciseClasses() {}

  /** The source file of each, by its name, that is neither on the class path nor beside a file. */
  static Map<String, String> missingFrom(
      List<Path> classPath, List<String> files, SourceCompiler compiler) {
    Map<String, String> missing = new HashMap<>();
    try {
      Path folder = compiler.scratch();
      for (String type : SOURCES.keySet()) {
        String file = type + ".java";
        if (!ClassPaths.holds(classPath, type + ".class")
            && files.stream().noneMatch(own -> Files.exists(Path.of(own).resolveSibling(file)))) {
          missing.put(type, Files.writeString(folder.resolve(file), SOURCES.get(type)).toString());
        }
      }
    } catch (IOException e) {
      throw new ToolFailure("cannot write a temporary file", e);
    }
    return missing;
  }
}
