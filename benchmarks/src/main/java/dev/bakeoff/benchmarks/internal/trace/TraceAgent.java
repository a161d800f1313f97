package dev.bakeoff.benchmarks.internal.trace;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;

/**
 * The one Java agent. It never runs in a timed fork. The program's class path may have any version
 * of ASM or Kryo, so the agent is also a class loader, in which its task runs with the kit's.
 *
 * <p>{@code record} hands it to JVMs of any version, so this class and {@link Probes} use nothing
 * that Java 8 lacks.
 */
public final class TraceAgent extends URLClassLoader {
  static final String CLASS_PATH = "classPath";

  /**
   * A class whose static method {@code install} takes the settings and the {@link Instrumentation}.
   */
  static final String TASK = "task";

  /** A file to make if this JVM is too old for the task. */
  static final String TOO_OLD = "tooOld";

  private TraceAgent(URL[] classPath) {
    super(classPath, platformLoader());
  }

  /** The JVM calls it, with the file that {@link AgentJar} wrote. */
  public static void premain(String settingsFile, Instrumentation jvm)
      throws ReflectiveOperationException, IOException {
    var settings = new Properties();
    try (var in = new FileInputStream(settingsFile)) {
      settings.load(in);
    }
    String[] entries = settings.getProperty(CLASS_PATH).split(File.pathSeparator, -1);
    URL[] urls = new URL[entries.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = new File(entries[i]).toURI().toURL();
    }
    try {
      new TraceAgent(urls)
          .loadClass(settings.getProperty(TASK))
          .getMethod("install", Properties.class, Instrumentation.class)
          .invoke(null, settings, jvm);
    } catch (UnsupportedClassVersionError e) {
      boolean unused = new File(settings.getProperty(TOO_OLD)).createNewFile();
    }
  }

  /** The task must reach the very class that instrumented code calls. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return name.equals(Probes.class.getName()) ? Probes.class : super.loadClass(name, resolve);
  }

  private static ClassLoader platformLoader() {
    ClassLoader loader = getSystemClassLoader();
    while (loader.getParent() != null) {
      loader = loader.getParent();
    }
    return loader;
  }
}
