package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/** A task of the agent that is shown only the user's classes, and not the JDK's or the kit's. */
abstract class UserCodeTransformer implements ClassFileTransformer {
  UserCodeTransformer() {
    Trace.covers(""); // Loads that class, which cannot be done from within a transformation.
  }

  /** Returns null to leave the class as it is. */
  abstract byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, ProtectionDomain domain, byte[] classFile);

  @Override
  public final byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String type,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] classFile) {
    return module.isNamed()
            || module.equals(getClass().getModule())
            || type == null
            || !Trace.covers(type)
        ? null
        : transformUserClass(loader, type, domain, classFile);
  }
}
