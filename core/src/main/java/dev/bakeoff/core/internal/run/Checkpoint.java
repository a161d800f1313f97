package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * What it takes to go on with a run that was stopped.
 *
 * @param arguments of the command line
 * @param folder in which they were given
 * @param options those that change what a fork measures, or how it is judged
 * @param code a checksum of all that the forks run and read
 */
public record Checkpoint(List<String> arguments, String folder, String options, String code) {
  public Checkpoint {
    arguments = List.copyOf(arguments);
    requireNonNull(folder, "folder");
    requireNonNull(options, "options");
    requireNonNull(code, "code");
  }
}
