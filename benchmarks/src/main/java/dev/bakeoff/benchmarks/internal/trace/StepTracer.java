package dev.bakeoff.benchmarks.internal.trace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * The agent's task under {@code count}: makes the user's code count its steps, and the JDK's too.
 */
public final class StepTracer extends UserCodeTransformer {
  private static final int MAX_METHODS = 1 << 20;

  /** Long enough for a regular expression. */
  private static final int MAX_TEXT = 400;

  /** The JDK's libraries, without what loads, links and schedules code, or what a probe calls. */
  private static final Pattern COUNTED =
      Pattern.compile(
          "(?!java/lang/(\\p{Ll}+/|Object$|Class|Module|Stack|System|Throwable|\\w*Thread))"
              + "(java/(lang|util|math|text|time|io|nio|net)|jdk/internal/(util|math)|sun/nio/cs)/.*");

  private StepTracer(Properties settings) {
    super(settings);
  }

  public static void install(Properties settings, Instrumentation jvm)
      throws IOException, UnmodifiableClassException {
    Probes.ran = new boolean[MAX_METHODS];
    Probes.counting = true;
    var tracer = new StepTracer(settings);
    // What a transformation loads is not itself transformed, so one is rehearsed first.
    try (var in = requireNonNull(ArrayList.class.getResourceAsStream("ArrayList.class"))) {
      byte[] sample = in.readAllBytes();
      tracer.transformJdkClass("java/util/ArrayList", sample);
      tracer.transformUserClass(ClassLoader.getSystemClassLoader(), "java/util/ArrayList", sample);
    }
    jvm.addTransformer(tracer, true);
    jvm.retransformClasses(
        Stream.<Class<?>>of(jvm.getAllLoadedClasses())
            .filter(
                type ->
                    jvm.isModifiableClass(type)
                        && COUNTED.matcher(Type.getInternalName(type)).matches())
            .toArray(Class<?>[]::new));
  }

  /** The agent's own work is not counted, and so is never stopped halfway. */
  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String type,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] classFile) {
    boolean pauses = Thread.currentThread().equals(Probes.watched);
    try {
      if (pauses) {
        Probes.watched = null;
      }
      return super.transform(module, loader, type, redefined, domain, classFile);
    } finally {
      if (pauses) {
        Probes.watched = Thread.currentThread();
      }
    }
  }

  @Override
  byte @Nullable [] transformJdkClass(String type, byte[] classFile) {
    return COUNTED.matcher(type).matches()
        ? rewrite(
            type,
            classFile,
            (method, written) -> new StepInserter(written, "jdkSteps", type.contains("Random")))
        : null;
  }

  @Override
  byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, byte[] classFile) {
    return rewrite(
        type,
        classFile,
        (method, written) ->
            // An initialiser runs once, and one that fills tables may have no room for probes.
            new ConstantCollector(
                method.name().equals("<clinit>")
                    ? written
                    : new StepInserter(written, "steps", false),
                MAX_TEXT) {
              @Override
              public void visitCode() {
                super.visitCode();
                written.visitLdcInsn(number(constants));
                MethodRewriter.callProbe(written, "entered", "(I)V");
              }
            });
  }

  private static synchronized int number(Set<Object> constants) {
    int number = Objects.checkIndex(Probes.CONSTANTS.size(), MAX_METHODS);
    Probes.CONSTANTS.add(constants);
    return number;
  }

  private static byte @Nullable [] rewrite(String type, byte[] classFile, MethodRewriter rewriter) {
    try {
      return MethodRewriter.rewriteAll(classFile, rewriter);
    } catch (RuntimeException e) {
      Probes.UNTRACED.add(type); // It is too new for ASM, or a method has no room for its probes.
      return null;
    }
  }
}
