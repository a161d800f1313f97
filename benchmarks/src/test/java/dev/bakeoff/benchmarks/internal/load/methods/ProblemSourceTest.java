package dev.bakeoff.benchmarks.internal.load.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.benchmarks.internal.child.methods.MethodFinder;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writes, compiles and runs the problem for methods of many shapes, all in this JVM. */
public class ProblemSourceTest {
  public enum Suit {
    HEARTS,
    SPADES
  }

  public record Pair<A, B>(A first, B second) {}

  public sealed interface Shape {}

  public record Square(double side) implements Shape {}

  public static final class Bean {
    public boolean[] flags;
    private String name;

    public void setName(String name) {
      this.name = name;
    }
  }

  public static final class Link {
    public String value;
    public Link next;
  }

  /** Each returns what it finds of the size 3 in its arguments. */
  @SuppressWarnings("unused") // They are called by name.
  public static final class Sizes {
    public static int arrays(int[][] a, List<String>[] b, short[] c, char... d) {
      return Math.min(Math.min(a[2].length, b[2].get(2).length()), Math.min(c.length, d.length));
    }

    public static long collections(
        Map<Suit, List<long[]>> a, Deque<? extends Number> b, SortedSet<String> c) {
      return Math.min(
          a.values().iterator().next().get(2).length, Math.min(b.size(), c.first().length()));
    }

    public static <T extends Comparable<T>> Integer generic(T[] a, Comparator<? super T> order) {
      return order.compare(a[0], a[0]) == 0 ? a.length : 0;
    }

    public static double objects(
        Pair<String, byte[]> pair, Shape shape, Bean bean, Link link, char c) {
      return Math.min(
          Math.min(pair.second().length, bean.name.length()),
          Math.min(bean.flags.length, link.next.next.value.length()));
    }

    private static Object hidden(long seed, String toString) {
      return toString.length();
    }

    private short hiddenOfAnInstance(StringBuilder text) {
      return (short) text.length();
    }
  }

  public static final class Polynomial {
    private final int[] coefficients;

    public Polynomial(int[] coefficients) {
      this.coefficients = coefficients;
    }

    public int terms(boolean unused) {
      return coefficients.length;
    }
  }

  @TempDir Path folder;

  private ProblemDefinition problem(Class<?> owner, String method, String args) throws Exception {
    var name = MethodName.parse(owner.getName() + "::" + method);
    var job = new Job.FindMethods(List.of(name), List.of(List.of(name.place())));
    MethodFacts facts = ((Event.MethodsFound) MethodFinder.find(job)).methods().get(0);
    List<String> parameters = List.of("a", "toString", "self", "d", "random");
    CallShape shape = CallShape.of(List.of(new NamedMethod(name, facts, parameters)), false);
    var source =
        new ProblemSource(
            "p",
            shape,
            args == null ? shape.exampleArgs() : args,
            List.of(3),
            null,
            new MethodOptions(args, Set.of()),
            Map.of("row", facts));
    Path file = Files.writeString(folder.resolve("Made.java"), source.text("Made"));
    var errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", "-d", folder.toString(), file.toString());
    assertThat(exit).as("%s%n%s", errors, source.text("Made")).isZero();
    String type = (source.home().isEmpty() ? "" : source.home() + ".") + "Made";
    var provider = ClassPaths.loader(List.of(folder), getClass().getClassLoader()).loadClass(type);
    return ((ProblemProvider) provider.getConstructor().newInstance()).problem().definition();
  }

  private static int answer(ProblemDefinition problem) throws Exception {
    Object input = problem.copyIfNeeded(new InputSet("generated", 3, null).generate(problem, 1, 0));
    StrategyCode code = problem.strategy("row");
    return ((Number) code.solver().solve(code.prepare().solve(input), input)).intValue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"arrays", "collections", "generic", "objects", "hidden", "hiddenOfAnInstance"})
  void argumentsAreMadeFromTheirTypes(String method) throws Exception {
    assertThat(answer(problem(Sizes.class, method, null))).isEqualTo(3);
  }

  @Test
  void aReceiverIsMadeByItsConstructorOrByArgs() throws Exception {
    assertThat(answer(problem(Polynomial.class, "terms", null))).isEqualTo(3);
    String made = "new " + Polynomial.class.getCanonicalName() + "(distinct(2 * size, 1, 6))";
    assertThat(
            answer(
                problem(Polynomial.class, "terms", "size -> { return call(" + made + ", true); }")))
        .isEqualTo(6);
  }

  @Test
  void argumentsThatCannotChangeAreNeverCopied() throws Exception {
    ProblemDefinition problem = problem(Sizes.class, "hidden", "1, \"four\"");

    assertThat(problem.copy()).isNull();
    assertThat(problem.workloads().get(0).sized()).isFalse();
    assertThat(answer(problem)).isEqualTo(4);
  }

  @Test
  void aTypeThatCannotBeMadeNamesTheWaysToGiveOne() {
    assertThatThrownBy(() -> problem(Files.class, "size", null))
        .hasMessageContainingAll("java.nio.file.Path", "--args", "bakeoff record");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"fill(int[],int)", "fill( int [] a, final int value )", "fill(int..., int)"})
  void anOverloadIsNamedAsItMayBePasted(String method) throws Exception {
    assertThat(problem(Arrays.class, method, null).effects()).isNotNull();
  }

  @Test
  void anAmbiguousNameListsTheOverloads() {
    assertThatThrownBy(() -> problem(Math.class, "abs", null))
        .hasMessageContainingAll("may mean several", "'java.lang.Math::abs(int)'", "abs(double)");
  }
}
