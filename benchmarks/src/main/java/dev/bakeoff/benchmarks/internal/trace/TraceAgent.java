package dev.bakeoff.benchmarks.internal.trace;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The Java agent of a traced fork. It never runs in a timed one. */
public final class TraceAgent implements ClassFileTransformer {
  private static final int MAX_METHODS = 1 << 21;

  /** By a method's place in {@link #METHODS}. */
  private static final boolean[] RAN = new boolean[MAX_METHODS];

  private static final List<MethodId> METHODS = Collections.synchronizedList(new ArrayList<>());
  private static final Set<String> LOADED = ConcurrentHashMap.newKeySet();
  private static volatile boolean complete = true;

  private final ClassLoader isolated;
  private final BiFunction<byte[], ToIntFunction<String>, byte[]> instrumenter;

  /** The user's class path may have any version of ASM, so the kit's gets a loader of its own. */
  @SuppressWarnings("unchecked")
  private TraceAgent(String classPath) throws ReflectiveOperationException, IOException {
    String[] entries = classPath.split(File.pathSeparator, -1);
    URL[] urls = new URL[entries.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Path.of(entries[i]).toUri().toURL();
    }
    isolated = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    instrumenter =
        (BiFunction<byte[], ToIntFunction<String>, byte[]>)
            isolated
                .loadClass(TraceAgent.class.getPackageName().concat(".Instrumenter"))
                .getConstructor()
                .newInstance();
  }

  /** The JVM calls it, with the class path that {@link AgentJar} gives. */
  public static void premain(String classPath, Instrumentation jvm)
      throws ReflectiveOperationException, IOException {
    Trace.covers(""); // Loads that class, which cannot be done from within a transformation.
    jvm.addTransformer(new TraceAgent(classPath));
  }

  /** Each instrumented method begins by calling this. */
  public static void entered(int method) {
    RAN[method] = true;
  }

  public static Trace soFar() {
    Set<MethodId> ran = new HashSet<>();
    for (int i = 0; i < METHODS.size(); i++) {
      if (RAN[i]) {
        ran.add(METHODS.get(i));
      }
    }
    return new Trace(new HashSet<>(LOADED), ran, complete);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String type,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] classFile) {
    if (module.isNamed() || loader == isolated || type == null || !Trace.covers(type)) {
      return null;
    }
    LOADED.add(type);
    try {
      return instrumenter.apply(classFile, signature -> number(new MethodId(type, signature)));
    } catch (RuntimeException e) {
      complete = false; // It is too new for ASM, or a method has no room for another call.
      return null;
    }
  }

  private static synchronized int number(MethodId method) {
    int number = Objects.checkIndex(METHODS.size(), MAX_METHODS);
    METHODS.add(method);
    return number;
  }
}
