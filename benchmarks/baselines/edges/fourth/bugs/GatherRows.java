import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Rows of a flat table are gathered by index, a negative index counting from the end. The path for
 * contiguous data copies from index times width without resolving negative indices, and so rejects
 * them. Report: https://github.com/robertknight/rten/pull/1390
 */
public class GatherRows implements ProblemProvider {
  @Override
  public Problem<GatherRows.Input, float[]> problem() {
    return Problem.<GatherRows.Input, float[]>named("gather-rows")
        .workload(
            "typical",
            (size, random) -> {
              int width = 8;
              float[] table = new float[size * width];
              for (int i = 0; i < table.length; i++) table[i] = random.nextFloat();
              int[] indices = new int[size];
              for (int i = 0; i < size; i++) indices[i] = random.nextInt(size);
              return new Input(table, width, false, indices);
            })
        .sizes(100, 2_000)
        .reference("plain", GatherRows::plain)
        .strategy("fast", GatherRows::fast)
        .build();
  }

  /** An input on which the two differ. */
  static GatherRows.Input witness() {
    return new Input(new float[] {1, 2, 3, 4, 5, 6}, 2, false, new int[] {0, -1});
  }

  public record Input(float[] table, int width, boolean columnMajor, int[] indices) {}

  static float[] plain(Input in) {
    int width = in.width();
    if (width < 1 || in.table().length % width != 0) throw new IllegalArgumentException("shape");
    int rows = in.table().length / width;
    for (int index : in.indices()) {
      if (index < -rows || index >= rows) throw new IllegalArgumentException("invalid index");
    }
    float[] out = new float[in.indices().length * width];
    for (int i = 0; i < in.indices().length; i++) {
      int row = Math.floorMod(in.indices()[i], rows);
      for (int j = 0; j < width; j++) {
        out[i * width + j] = in.table()[in.columnMajor() ? j * rows + row : row * width + j];
      }
    }
    return out;
  }

  static float[] fast(Input in) {
    if (in.columnMajor()) return plain(in);
    int width = in.width();
    float[] out = new float[in.indices().length * width];
    for (int i = 0; i < in.indices().length; i++) {
      long offset = Integer.toUnsignedLong(in.indices()[i]) * width;
      if (offset + width > in.table().length) throw new IllegalArgumentException("invalid index");
      System.arraycopy(in.table(), (int) offset, out, i * width, width);
    }
    return out;
  }
}
