package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The agent's task in a traced fork: makes each method report to {@link Probes#entered}. */
public final class MethodTracer extends UserCodeTransformer {
  private static final int MAX_METHODS = 1 << 21;
  private static final String PROBES = Type.getInternalName(Probes.class);

  private MethodTracer() {}

  public static void install(Properties unused, Instrumentation jvm) {

    Probes.ran = new boolean[MAX_METHODS];
    jvm.addTransformer(new MethodTracer());
  }

  @Override
  byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, ProtectionDomain domain, byte[] classFile) {
    Probes.LOADED.add(type);
    try {
      return instrument(type, classFile);
    } catch (RuntimeException e) {
      Probes.complete = false; // It is too new for ASM, or a method has no room for another call.
      return null;
    }
  }

  private static byte[] instrument(String type, byte[] classFile) {
    var reader = new ClassReader(classFile);
    var writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String generic,
              String @Nullable [] thrown) {
            return new MethodVisitor(
                api, super.visitMethod(access, name, descriptor, generic, thrown)) {
              @Override
              public void visitCode() {
                super.visitCode();
                visitLdcInsn(number(type, name.concat(descriptor)));
                visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "entered", "(I)V", false);
              }

              @Override
              public void visitMaxs(int stack, int locals) {
                super.visitMaxs(Math.max(1, stack), locals);
              }
            };
          }
        },
        0);
    return writer.toByteArray();
  }

  private static synchronized int number(String type, String signature) {
    int number = Objects.checkIndex(Probes.METHODS.size(), MAX_METHODS);
    Probes.METHODS.add(new String[] {type, signature});
    return number;
  }
}
