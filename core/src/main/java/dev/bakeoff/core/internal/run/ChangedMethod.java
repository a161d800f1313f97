package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

/**
 * A method that the new build of a gate has added or changed.
 *
 * @param signature its name and its descriptor, as in {@code size()I}
 * @param ran whether any benchmark ran it when it was traced
 */
public record ChangedMethod(String type, String signature, boolean ran) {
  public ChangedMethod {
    requireNonNull(type, "type");
    requireNonNull(signature, "signature");
  }
}
