package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.ClassFileTransformer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A task of the agent that tells the user's classes from the JDK's and the kit's. */
abstract class UserCodeTransformer implements ClassFileTransformer {
  /** The setting that names the kit's own libraries, which no strategy calls. */
  static final String SKIPPED = "skipped";

  private final List<String> skipped;

  UserCodeTransformer(Properties settings) {
    this.skipped = List.of(settings.getProperty(SKIPPED, "").split(" "));
    Trace.covers(""); // Loads that class, which cannot be done from within a transformation.
  }

  /** Returns null to leave the class as it is. */
  abstract byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, byte[] classFile);

  byte @Nullable [] transformJdkClass(String type, byte[] classFile) {
    return null;
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String type,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] classFile) {
    if (type == null || module.equals(getClass().getModule())) {
      return null;
    } else if (module.isNamed()) {
      return transformJdkClass(type, classFile);
    }
    CodeSource source = domain == null ? null : domain.getCodeSource();
    return !Trace.covers(type)
            || (source != null && skipped.contains(String.valueOf(source.getLocation())))
        ? null
        : transformUserClass(loader, type, classFile);
  }
}
