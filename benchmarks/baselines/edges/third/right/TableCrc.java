import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Computes CRC-32 a byte at a time from a table instead of bit by bit. Precondition: none. */
public class TableCrc implements ProblemProvider {
  @Override
  public Problem<byte[], Integer> problem() {
    return Problem.<byte[], Integer>named("table-crc")
        .workload(
            "typical",
            (size, random) -> {
              byte[] packet = new byte[size];
              random.nextBytes(packet);
              return packet;
            })
        .sizes(64, 1500)
        .reference("plain", TableCrc::plain)
        .strategy("fast", TableCrc::fast)
        .build();
  }

  private static final int[] TABLE = new int[256];

  static {
    for (int i = 0; i < 256; i++) {
      int c = i;
      for (int k = 0; k < 8; k++) c = (c >>> 1) ^ (-(c & 1) & 0xEDB88320);
      TABLE[i] = c;
    }
  }

  static Integer plain(byte[] data) {
    int crc = -1;
    for (byte b : data) {
      crc ^= b & 0xFF;
      for (int k = 0; k < 8; k++) crc = (crc & 1) != 0 ? (crc >>> 1) ^ 0xEDB88320 : crc >>> 1;
    }
    return ~crc;
  }

  static Integer fast(byte[] data) {
    int crc = -1;
    for (byte b : data) crc = (crc >>> 8) ^ TABLE[(crc ^ b) & 0xFF];
    return ~crc;
  }
}
