package dev.bakeoff.benchmarks.internal.trace;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Collects the numbers and texts that one method mentions, as Longs, Doubles and Strings. */
class ConstantCollector extends MethodVisitor {
  private static final int MAX_CASES = 128;

  final Set<Object> constants = new LinkedHashSet<>();
  private final int maxText;

  ConstantCollector(MethodVisitor next, int maxText) {
    super(Opcodes.ASM9, next);
    this.maxText = maxText;
  }

  @Override
  public void visitInsn(int opcode) {
    super.visitInsn(opcode);
    // A narrowing cast mentions the size of its type as well as any constant could.
    switch (opcode) {
      case Opcodes.I2B -> constants.addAll(List.of(128L, 256L));
      case Opcodes.I2S -> constants.add(32_768L);
      case Opcodes.I2C -> constants.add(65_536L);
      case Opcodes.L2I -> constants.addAll(List.of(1L << 31, 1L << 32));
      case Opcodes.ICONST_3, Opcodes.ICONST_4, Opcodes.ICONST_5 ->
          constants.add((long) opcode - Opcodes.ICONST_0);
      default -> {}
    }
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    super.visitIntInsn(opcode, operand);
    if (opcode != Opcodes.NEWARRAY) {
      constants.add((long) operand);
    }
  }

  @Override
  public void visitIincInsn(int variable, int increment) {
    super.visitIincInsn(variable, increment);
    if (Math.abs(increment) > 2) {
      constants.add((long) Math.abs(increment));
    }
  }

  @Override
  public void visitLdcInsn(Object value) {
    super.visitLdcInsn(value);
    if (value instanceof Double || value instanceof Float) {
      constants.add(((Number) value).doubleValue());
    } else if (value instanceof Number number) {
      constants.add(number.longValue());
    } else if (value instanceof String text && !text.isEmpty() && text.length() <= maxText) {
      constants.add(text);
    }
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
    super.visitTableSwitchInsn(min, max, otherwise, labels);
    for (int i = 0, found = 0; i < labels.length && found < MAX_CASES; i++) {
      if (!labels[i].equals(otherwise)) {
        constants.add((long) min + i);
        found++;
      }
    }
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
    super.visitLookupSwitchInsn(otherwise, keys, labels);
    for (int i = 0; i < Math.min(keys.length, MAX_CASES); i++) {
      constants.add((long) keys[i]);
    }
  }
}
