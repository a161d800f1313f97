package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The agent's task for a JMH suite: makes each benchmark method tell what it returns. */
public final class ReturnTracer extends UserCodeTransformer {
  private static final String BENCHMARK = "Lorg/openjdk/jmh/annotations/Benchmark;";

  private ReturnTracer(Properties settings) {
    super(settings);
  }

  public static void install(Properties settings, Instrumentation jvm) {

    jvm.addTransformer(new ReturnTracer(settings));
  }

  @Override
  byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, byte[] classFile) {
    if (!new String(classFile, StandardCharsets.ISO_8859_1).contains(BENCHMARK)) {
      return null;
    }
    return MethodRewriter.rewriteAll(
        classFile,
        (method, written) -> new ReturnProbeInserter(written, method.name(), method.descriptor()));
  }

  private static final class ReturnProbeInserter extends MethodVisitor {
    private final String name;
    private final String descriptor;
    private boolean isBenchmark;

    ReturnProbeInserter(MethodVisitor next, String name, String descriptor) {
      super(Opcodes.ASM9, next);
      this.name = name;
      this.descriptor = descriptor;
    }

    @Override
    public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
      isBenchmark |= annotation.equals(BENCHMARK);
      return super.visitAnnotation(annotation, visible);
    }

    @Override
    public void visitInsn(int opcode) {
      if (isBenchmark && opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
        Type returned = Type.getReturnType(descriptor);
        super.visitInsn(returned.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
        MethodRewriter.box(this, returned);
        visitLdcInsn(name);
        visitLdcInsn(descriptor);
        MethodRewriter.callProbe(
            this, "returned", "(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/String;)V");
      }
      super.visitInsn(opcode);
    }
  }
}
