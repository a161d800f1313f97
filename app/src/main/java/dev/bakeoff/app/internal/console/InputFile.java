package dev.bakeoff.app.internal.console;

import dev.bakeoff.core.BadInputException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The file that a tool reads, or standard input. */
public final class InputFile {
  /** Code that reads a stream. */
  public interface Use {
    void read(InputStream in) throws IOException;
  }

  private InputFile() {}

  /** Whatever goes wrong is reported with the name of the file. */
  public static void read(@Nullable Path file, Use use) {
    boolean standard = file == null || file.toString().equals("-");
    String name = standard ? "standard input" : String.valueOf(file);
    try (InputStream in = standard ? System.in : new FileInputStream(name)) {
      use.read(in);
    } catch (FileNotFoundException e) {
      throw new BadInputException("cannot read " + e.getMessage());
    } catch (IOException | BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage());
    }
  }
}
