import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * A streaming hash gathers small updates in a 256-byte buffer and takes whole blocks straight from
 * the input. When an update tops up a partly filled buffer and ends exactly on a block boundary,
 * the count of buffered bytes keeps its old value. Report:
 * https://github.com/Cyan4973/xxHash/pull/222
 */
public class StreamedHash implements ProblemProvider {
  @Override
  public Problem<byte[][], Long> problem() {
    return Problem.<byte[][], Long>named("streamed-hash")
        .workload(
            "typical",
            (size, random) -> {
              byte[][] chunks = new byte[(size + 1023) / 1024][];
              for (int i = 0; i < chunks.length; i++) {
                chunks[i] = new byte[Math.min(1024, size - i * 1024)];
                random.nextBytes(chunks[i]);
              }
              return chunks;
            })
        .sizes(1_000, 10_000)
        .reference("plain", StreamedHash::plain)
        .strategy("fast", StreamedHash::fast)
        .build();
  }

  /** An input on which the two differ. */
  static byte[][] witness() {
    return new byte[][] {new byte[3], new byte[509]};
  }

  static final int BLOCK = 256;
  static final long SEED = 0x27D4EB2F165667C5L, PRIME = 0x9E3779B185EBCA87L;

  static long mix(long hash, byte[] data, int from, int to) {
    for (int i = from; i < to; i++) hash = Long.rotateLeft(hash ^ (data[i] & 0xFF), 23) * PRIME;
    return hash;
  }

  static Long plain(byte[][] chunks) {
    long hash = SEED;
    for (byte[] chunk : chunks) hash = mix(hash, chunk, 0, chunk.length);
    return hash;
  }

  static Long fast(byte[][] chunks) {
    long hash = SEED;
    byte[] buffer = new byte[BLOCK];
    int buffered = 0;
    for (byte[] chunk : chunks) {
      if (buffered + chunk.length < BLOCK) {
        System.arraycopy(chunk, 0, buffer, buffered, chunk.length);
        buffered += chunk.length;
        continue;
      }
      int at = 0;
      if (buffered > 0) {
        at = BLOCK - buffered;
        System.arraycopy(chunk, 0, buffer, buffered, at);
        hash = mix(hash, buffer, 0, BLOCK);
      }
      for (; at + BLOCK <= chunk.length; at += BLOCK) hash = mix(hash, chunk, at, at + BLOCK);
      if (at < chunk.length) {
        buffered = chunk.length - at;
        System.arraycopy(chunk, at, buffer, 0, buffered);
      }
    }
    return mix(hash, buffer, 0, buffered);
  }
}
