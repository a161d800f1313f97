package dev.bakeoff.benchmarks.internal.trace;

import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes each method of a class file report to {@link TraceAgent#entered}, by the number that it is
 * given for its signature. It is loaded apart from the agent, so the two share only the JDK's
 * types.
 */
public final class Instrumenter implements BiFunction<byte[], ToIntFunction<String>, byte[]> {
  private static final String AGENT = "dev/bakeoff/benchmarks/internal/trace/TraceAgent";

  @Override
  public byte[] apply(byte[] classFile, ToIntFunction<String> numbers) {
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
                visitLdcInsn(numbers.applyAsInt(name.concat(descriptor)));
                visitMethodInsn(Opcodes.INVOKESTATIC, AGENT, "entered", "(I)V", false);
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
}
