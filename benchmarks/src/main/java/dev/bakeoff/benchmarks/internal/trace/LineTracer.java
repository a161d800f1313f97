package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.Instrumentation;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The agent's task for the step player. Before each line, a method passes {@link Probes#called} an
 * array of its local variables: name, value, name, value, and so on. On entry it passes an array of
 * one null.
 */
public final class LineTracer extends UserCodeTransformer {
  private LineTracer(Properties settings) {
    super(settings);
  }

  public static void install(Properties settings, Instrumentation jvm) {
    jvm.addTransformer(new LineTracer(settings));
  }

  /** A class that this throws on, such as one with no room for the probes, is loaded as it is. */
  @Override
  byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, byte[] classFile) {
    var code = new ClassNode();
    new ClassReader(classFile).accept(code, ClassReader.EXPAND_FRAMES);
    code.methods.stream()
        .filter(
            method -> method.instructions.size() > 0 && (method.access & Opcodes.ACC_BRIDGE) == 0)
        .forEach(LineTracer::insertProbes);
    var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    code.accept(writer);
    return writer.toByteArray();
  }

  private static void insertProbes(MethodNode method) {
    InsnList code = method.instructions;
    Map<AbstractInsnNode, InsnList> probes = new HashMap<>();
    // The verifier lets a probe read only the slots that the frames say are assigned.
    var assigned = new BitSet();
    assigned.set(0, Type.getArgumentsAndReturnSizes(method.desc) >> 2);
    int lineBegan = -1;
    boolean isDue = false;
    for (AbstractInsnNode next : code) {
      int at = code.indexOf(next);
      if (next instanceof FrameNode frame) {
        assigned = assignedIn(frame);
      } else if (next instanceof LineNumberNode line) {
        lineBegan = code.indexOf(line.start);
        isDue = true;
      } else if (next.getOpcode() >= 0) {
        // A loop on a single line is a step for each turn too.
        boolean turns =
            next instanceof JumpInsnNode jump
                && code.indexOf(jump.label) < at
                && code.indexOf(jump.label) > lineBegan;
        if (isDue || turns) {
          probes.put(next, lineProbe(variablesAt(method, at, assigned)));
        }
        isDue = false;
        if (next instanceof VarInsnNode store && store.getOpcode() >= Opcodes.ISTORE) {
          assigned.set(store.var);
        }
      }
    }
    probes.forEach(
        (next, probe) -> {
          // A frame names an object that is not yet constructed by the label of its "new".
          if (next.getOpcode() == Opcodes.NEW) {
            code.insert(next, probe);
          } else {
            code.insertBefore(next, probe);
          }
        });
    code.insert(probe(1, array -> {}));
  }

  private static BitSet assignedIn(FrameNode frame) {
    var assigned = new BitSet();
    int slot = 0;
    for (Object type : frame.local) {
      assigned.set(slot, !type.equals(Opcodes.TOP));
      slot += type.equals(Opcodes.LONG) || type.equals(Opcodes.DOUBLE) ? 2 : 1;
    }
    return assigned;
  }

  private static List<LocalVariableNode> variablesAt(MethodNode method, int at, BitSet assigned) {
    InsnList code = method.instructions;
    return method.localVariables.stream()
        .filter(v -> code.indexOf(v.start) < at && at < code.indexOf(v.end))
        .filter(v -> assigned.get(v.index))
        // The verifier lets nothing see an object before its superclass has been constructed.
        .filter(v -> !(method.name.equals("<init>") && v.name.matches("this(\\$.*)?")))
        .sorted(Comparator.comparingInt(v -> v.index))
        .toList();
  }

  private static InsnList lineProbe(List<LocalVariableNode> variables) {
    return probe(
        2 * variables.size(),
        code -> {
          int index = 0;
          for (LocalVariableNode variable : variables) {
            Type type = Type.getType(variable.desc);
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(index++);
            code.visitLdcInsn(variable.name);
            code.visitInsn(Opcodes.AASTORE);
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(index++);
            code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), variable.index);
            MethodRewriter.box(code, type);
            code.visitInsn(Opcodes.AASTORE);
          }
        });
  }

  private static InsnList probe(int length, Consumer<MethodVisitor> fillArray) {
    var code = new MethodNode();
    code.visitLdcInsn(length);
    code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    fillArray.accept(code);
    MethodRewriter.callProbe(code, "called", "([Ljava/lang/Object;)V");
    return code.instructions;
  }
}
