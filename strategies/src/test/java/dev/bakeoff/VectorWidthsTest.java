package dev.bakeoff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Problem;
import dev.bakeoff.knights.KnightsProblem;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Square;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.SudokuProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A JVM has one preferred vector width, so each width gets a JVM. */
class VectorWidthsTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 16, 32, 64})
  void vectorStrategiesAreRightAtEveryWidth(int bytes) throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "-XX:MaxVectorSize=" + bytes,
                "-cp",
                System.getProperty("java.class.path"),
                Exhaustive.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);

    assertThat(child.waitFor()).as(output).isZero();
    assertThat(output).contains("checked 29160 boards", "checked 12000 positions");
  }

  /** Enough calls that the compiled code is checked too, and not only the interpreter. */
  static final class Exhaustive {
    public static void main(String[] args) {
      var sudoku = new SudokuProblem().problem();
      int boards = 0;
      for (int digit = 1; digit <= 9; digit++) {
        for (int i = 0; i < 81; i++) {
          for (int j = 0; j < i; j++, boards++) {
            int[] digits = new int[81];
            digits[i] = digit;
            digits[j] = digit;
            agree(sudoku, "bitmask", Board.of(digits));
          }
        }
      }
      System.out.println("checked " + boards + " boards");

      // One checking knight in each place of the list, among decoys that share the king's x.
      var knights = new KnightsProblem().problem();
      var random = new Random(1);
      int positions = 0;
      for (; positions < 12_000; positions++) {
        List<Square> army = new ArrayList<>();
        for (int i = random.nextInt(100); i > 0; i--) {
          army.add(new Square(random.nextInt(40) == 0 ? 0 : random.nextInt(2_000) - 1_000, 4 + i));
        }
        var near = new Square(random.nextInt(7) - 3, random.nextBoolean() ? 2 : -1);
        army.add(random.nextInt(army.size() + 1), near);
        agree(knights, "fastutil", Position.of(new Square(0, 0), army));
      }
      System.out.println("checked " + positions + " positions");
    }

    private static void agree(Problem<?, ?> problem, String other, Object input) {
      if (!Fixtures.solve(problem, "vector", input).equals(Fixtures.solve(problem, other, input))) {
        throw new AssertionError("vector is wrong on " + input);
      }
    }
  }
}
