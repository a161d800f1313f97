package dev.bakeoff.benchmarks.internal.trace;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes one method count its steps: its entry, each turn of a loop, and each element of an array
 * that it makes or copies, since the JVM does those in a loop of its own.
 */
final class StepInserter extends MethodVisitor {

  private final String probe;
  private final boolean inRandomClass;
  private final Set<Label> passed = new HashSet<>();
  private boolean isIntrinsic;

  /**
   * @param probe the method of {@link Probes} that takes a number of steps
   * @param inRandomClass whether it belongs to a random generator, whose seed is then not to come
   *     from the clock
   */
  StepInserter(MethodVisitor next, String probe, boolean inRandomClass) {
    super(Opcodes.ASM9, next);
    this.probe = probe;
    this.inRandomClass = inRandomClass;
  }

  private void countTopOfStack() {
    MethodRewriter.callProbe(mv, probe, "(I)V");
  }

  private void countOne() {
    mv.visitInsn(Opcodes.ICONST_1);
    countTopOfStack();
  }

  private void countLength() {
    mv.visitInsn(Opcodes.DUP);
    countTopOfStack();
  }

  @Override
  public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
    isIntrinsic |= annotation.endsWith("/IntrinsicCandidate;");
    return super.visitAnnotation(annotation, visible);
  }

  @Override
  public void visitCode() {
    super.visitCode();
    // Compiled code may not enter an intrinsic, and the count must not depend on the compiler.
    if (!isIntrinsic) {
      countOne();
    }
  }

  @Override
  public void visitLabel(Label label) {
    super.visitLabel(label);
    passed.add(label);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (passed.contains(target)) {
      countOne();
    }
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    if (opcode == Opcodes.NEWARRAY) {
      countLength();
    }
    super.visitIntInsn(opcode, operand);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode == Opcodes.ANEWARRAY) {
      countLength();
    }
    super.visitTypeInsn(opcode, type);
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    super.visitMultiANewArrayInsn(descriptor, dimensions);
    mv.visitInsn(Opcodes.DUP);
    MethodRewriter.callProbe(mv, "cells", "(Ljava/lang/Object;)I");
    countTopOfStack();
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    boolean ofSystem = owner.equals("java/lang/System");
    if (inRandomClass && ofSystem && descriptor.equals("()J")) {
      mv.visitInsn(Opcodes.LCONST_0);
      return;
    } else if ((ofSystem && name.equals("arraycopy"))
        || (owner.equals("java/lang/reflect/Array")
            && descriptor.startsWith("(Ljava/lang/Class;I)"))) {
      countLength();
    } else if (owner.startsWith("[") && name.equals("clone")) {
      mv.visitInsn(Opcodes.DUP);
      mv.visitInsn(Opcodes.ARRAYLENGTH);
      countTopOfStack();
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }
}
