package dev.bakeoff.app.internal.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output that ends the command at the first write that fails. */
public final class StandardOutput extends OutputStream {
  /**
   * An error, because {@code PrintWriter} swallows an {@code IOException} and picocli prints any
   * other exception. On its way up it closes what the command has open, such as child JVMs.
   */
  public static final class Lost extends IOError {
    private static final long serialVersionUID = 1;

    private Lost(IOException cause) {
      super(cause);
    }
  }

  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw new Lost(e);
    }
  }

  /** A pipe has no position. The text of the exception would not do: it depends on the locale. */
  public boolean isFile() {
    try {
      return out.getChannel().position() >= 0;
    } catch (IOException e) {
      return false;
    }
  }
}
