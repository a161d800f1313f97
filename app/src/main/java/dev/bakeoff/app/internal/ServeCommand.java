package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.web.Server;
import dev.bakeoff.core.BadInputException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serve the pages and the HTTP API.")
final class ServeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 picks a free one.")
  int port = 8080;

  @Option(names = "--host", paramLabel = "HOST", description = "Default: 127.0.0.1.")
  String host = "127.0.0.1";

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > 65_535) {
      throw new BadInputException("--port must be from 0 to 65535");
    }
    try (var server = new Server(host, port)) {
      spec.commandLine().getOut().println(server.url());
      spec.commandLine().getOut().flush();
      Thread.currentThread().join();
    }
    return ExitCode.FINE;
  }
}
