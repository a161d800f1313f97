package dev.bakeoff.benchmarks.internal.child.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Blanks out the parts of a problem's source that an old build cannot compile: a {@code .strategy}
 * call, or an import or member that only such calls may need. Merely running the new classes
 * against the old jar would not do, since one reference to a new method fails the whole provider.
 */
final class StrategyPruner extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;

  /** Each as its start and end. An inner one comes after the one that holds it. */
  private final List<long[]> removable = new ArrayList<>();

  private StrategyPruner(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  /**
   * Returns the text unchanged if no error lies in a part that can go. Lines keep their numbers.
   */
  static String prune(
      String text, CompilationUnitTree unit, SourcePositions positions, List<Long> errors) {
    var pruner = new StrategyPruner(unit, positions);
    pruner.scan(unit, null);
    var pruned = new StringBuilder(text);
    for (long error : errors) {
      pruner.removable.stream()
          .filter(span -> span[0] <= error && error < span[1])
          .findFirst()
          .ifPresent(
              span -> {
                String part = text.substring((int) span[0], (int) span[1]);
                pruned.replace((int) span[0], (int) span[1], blank(part));
              });
    }
    return pruned.toString();
  }

  private static String blank(String part) {
    char[] chars = part.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = chars[i] == '\n' ? '\n' : ' ';
    }
    return new String(chars);
  }

  @Override
  public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
    add(positions.getStartPosition(unit, tree), tree);
    return null;
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    for (Tree member : tree.getMembers()) {
      if (!(member instanceof MethodTree method && method.getName().contentEquals("problem"))) {
        add(positions.getStartPosition(unit, member), member);
      }
    }
    return super.visitClass(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    if (tree.getMethodSelect() instanceof MemberSelectTree select
        && select.getIdentifier().contentEquals("strategy")) {
      // First in the list, so that it is preferred to the method that it stands in.
      removable.add(
          0,
          new long[] {
            positions.getEndPosition(unit, select.getExpression()),
            positions.getEndPosition(unit, tree)
          });
    }
    return super.visitMethodInvocation(tree, null);
  }

  private void add(long start, Tree tree) {
    removable.add(new long[] {start, positions.getEndPosition(unit, tree)});
  }
}
