package dev.bakeoff.benchmarks.internal.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts the {@link Probes} into one method. It adds no branch, so the frames stand. */
final class ProbeInserter extends MethodVisitor {

  /** The line of each probe, in the order of their numbers. */
  final List<Integer> lines = new ArrayList<>();

  private final int firstProbe;
  private final Map<Label, Integer> lineOfLabel = new HashMap<>();

  private int line;

  /** A probe goes before the next instruction, since the block's frame must come first. */
  private boolean blockBegins = true;

  private boolean hasCompared;

  ProbeInserter(MethodVisitor next, int firstProbe) {
    super(Opcodes.ASM9, next);
    this.firstProbe = firstProbe;
  }

  private int probe(String method, String descriptor, int atLine) {
    int probe = firstProbe + lines.size();
    lines.add(atLine);
    mv.visitLdcInsn(probe);
    MethodRewriter.callProbe(mv, method, descriptor);
    return probe;
  }

  private void beforeInstruction() {
    if (blockBegins) {
      probe(lines.isEmpty() ? "turn" : "block", "(I)V", line);
    }
    blockBegins = false;
    hasCompared = false;
  }

  private void comparison(String method, String descriptor) {
    Probes.compares[probe(method, descriptor, line)] = true;
  }

  @Override
  public void visitLabel(Label label) {
    super.visitLabel(label);
    lineOfLabel.put(label, line);
    blockBegins = true;
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    super.visitLineNumber(number, start);
    line = number;
    lineOfLabel.put(start, number);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    boolean followsComparison = hasCompared;
    beforeInstruction();
    if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
      mv.visitInsn(Opcodes.DUP2);
      comparison("compared", "(III)V");
    } else if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE && !followsComparison) {
      mv.visitInsn(Opcodes.DUP);
      mv.visitInsn(Opcodes.ICONST_0);
      comparison("compared", "(III)V");
    }
    if (lineOfLabel.containsKey(target)) {
      Probes.loops[probe("turn", "(I)V", lineOfLabel.get(target))] = true;
    }
    super.visitJumpInsn(opcode, target);
    blockBegins = true;
  }

  @Override
  public void visitInsn(int opcode) {
    beforeInstruction();
    switch (opcode) {
      case Opcodes.LCMP -> comparison("compare", "(JJI)I");
      case Opcodes.DCMPL, Opcodes.DCMPG -> {
        mv.visitInsn(opcode == Opcodes.DCMPL ? Opcodes.ICONST_M1 : Opcodes.ICONST_1);
        comparison("compare", "(DDII)I");
      }
      default -> super.visitInsn(opcode);
    }
    hasCompared = opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG;
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    beforeInstruction();
    super.visitIntInsn(opcode, operand);
  }

  @Override
  public void visitIincInsn(int variable, int increment) {
    beforeInstruction();
    super.visitIincInsn(variable, increment);
  }

  @Override
  public void visitLdcInsn(Object value) {
    beforeInstruction();
    super.visitLdcInsn(value);
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
    beforeInstruction();
    super.visitTableSwitchInsn(min, max, otherwise, labels);
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
    beforeInstruction();
    super.visitLookupSwitchInsn(otherwise, keys, labels);
  }

  /** A frame names an object that is not yet constructed by the label of its {@code new}. */
  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode != Opcodes.NEW) {
      beforeInstruction();
    }
    super.visitTypeInsn(opcode, type);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    beforeInstruction();
    if (owner.startsWith("java/")) {
      MethodRewriter.callProbe(mv, "outside", "()V");
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    beforeInstruction();
    MethodRewriter.callProbe(mv, "outside", "()V");
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
  }

  @Override
  public void visitVarInsn(int opcode, int variable) {
    beforeInstruction();
    super.visitVarInsn(opcode, variable);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    beforeInstruction();
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    beforeInstruction();
    super.visitMultiANewArrayInsn(descriptor, dimensions);
  }
}
