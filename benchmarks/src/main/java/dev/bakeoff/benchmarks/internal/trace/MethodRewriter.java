package dev.bakeoff.benchmarks.internal.trace;

import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Changes the methods of a class file, one at a time. It must leave their frames valid. */
public interface MethodRewriter {
  /** A method of the class. */
  record Declared(int access, String name, String descriptor) {
    public boolean has(int flags) {
      return (access & flags) != 0;
    }
  }

  /** Returns what is shown the method's code, and passes it on to be written. */
  MethodVisitor rewrite(Declared method, MethodVisitor written);

  static byte[] rewriteAll(byte[] classFile, MethodRewriter rewriter) {
    var reader = new ClassReader(classFile);
    var writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String generic,
              String @Nullable [] thrown) {
            return rewriter.rewrite(
                new Declared(access, name, descriptor),
                super.visitMethod(access, name, descriptor, generic, thrown));
          }
        },
        0);
    return writer.toByteArray();
  }

  /** Writes the code that boxes a value of this type on the stack, if it is a primitive. */
  static void box(MethodVisitor code, Type type) {
    if (type.getSort() < Type.ARRAY) {
      Type box =
          Type.getType(
              MethodType.fromMethodDescriptorString("()" + type.getDescriptor(), null)
                  .wrap()
                  .returnType());
      code.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          box.getInternalName(),
          "valueOf",
          Type.getMethodDescriptor(box, type),
          false);
    }
  }

  /** Writes a call of this method of {@link Probes}, whose arguments are on the stack. */
  static void callProbe(MethodVisitor code, String name, String descriptor) {
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, Type.getInternalName(Probes.class), name, descriptor, false);
  }
}
