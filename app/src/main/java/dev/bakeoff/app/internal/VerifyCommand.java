package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import picocli.CommandLine.Command;

@Command(name = "verify", description = "Check that the strategies agree with the reference.")
final class VerifyCommand extends CheckCommand {
  @Override
  public Integer call() {
    return ExitCode.of(check(false, false).conclusion(), spec.commandLine().getErr());
  }
}
