package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.Instrumentation;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The agent's task in a traced fork: makes each method report to {@link Probes#entered}. */
public final class MethodTracer extends UserCodeTransformer {
  private static final int MAX_METHODS = 1 << 21;

  private MethodTracer(Properties settings) {
    super(settings);
  }

  public static void install(Properties settings, Instrumentation jvm) {

    Probes.ran = new boolean[MAX_METHODS];
    jvm.addTransformer(new MethodTracer(settings));
  }

  @Override
  byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, byte[] classFile) {
    Probes.LOADED.add(type);
    try {
      return instrument(type, classFile);
    } catch (RuntimeException e) {
      Probes.complete = false; // It is too new for ASM, or a method has no room for another call.
      return null;
    }
  }

  private static byte[] instrument(String type, byte[] classFile) {
    return MethodRewriter.rewriteAll(
        classFile,
        (method, written) ->
            new MethodVisitor(Opcodes.ASM9, written) {
              @Override
              public void visitCode() {
                super.visitCode();
                visitLdcInsn(number(type, method.name() + method.descriptor()));
                MethodRewriter.callProbe(this, "entered", "(I)V");
              }
            });
  }

  private static synchronized int number(String type, String signature) {
    int number = Objects.checkIndex(Probes.METHODS.size(), MAX_METHODS);
    Probes.METHODS.add(new String[] {type, signature});
    return number;
  }
}
