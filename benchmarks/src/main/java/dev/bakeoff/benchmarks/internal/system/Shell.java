package dev.bakeoff.benchmarks.internal.system;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** How a command is written for a shell, and handed to one. */
public enum Shell {
  /** sh, bash, zsh and fish. */
  POSIX,
  /** cmd and PowerShell, as far as they agree. */
  WINDOWS;

  /** The one that programs are started through. */
  public static final Shell SYSTEM = File.separatorChar == '\\' ? WINDOWS : POSIX;

  /** The one that the user types into, which on Windows may be Git's bash. */
  public static final Shell INTERACTIVE = System.getenv("MSYSTEM") != null ? POSIX : SYSTEM;

  public String line(List<String> words) {
    return words.stream().map(this::quote).collect(Collectors.joining(" "));
  }

  private String quote(String word) {
    if (this == POSIX) {
      // zsh expands a leading equals sign.
      return word.matches("(?!=)[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
    // PowerShell splits -Da.b at the dot. Backslashes are doubled only before a quote.
    return word.matches("-[\\w-]+|\\w[\\w+:./\\\\-]*|[./\\\\][\\w./\\\\-]*")
        ? word
        : '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"';
  }

  public List<String> command(String line) {
    return this == POSIX
        ? List.of("sh", "-c", line)
        : List.of("cmd", "/d", "/s", "/c", '"' + line + '"');
  }
}
