package dev.bakeoff.sudoku;

import dev.bakeoff.core.Strategy;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The Sudoku strategies under JMH alone, as one would write it by hand, to check the race by. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class PlainSudoku {
  @Param({"three-pass-map", "used-arrays", "bitmask", "swar", "vector"})
  public String strategy;

  private final Board[] boards = new Board[4_096];
  private Strategy<Board, Boolean> chosen;
  private int next;

  @Setup
  public void setUp() {
    var random = new Random(1);
    for (int i = 0; i < boards.length; i++) {
      boards[i] = Boards.puzzle(random);
    }
    chosen =
        switch (strategy) {
          case "three-pass-map" -> new ThreePassMap();
          case "used-arrays" -> new UsedArrays();
          case "bitmask" -> new Bitmask();
          case "swar" -> new Swar();
          default -> new Vectorised();
        };
    System.gc();
  }

  @Benchmark
  public Boolean validate() throws Exception {
    return chosen.solve(boards[next++ & 4_095]);
  }
}
