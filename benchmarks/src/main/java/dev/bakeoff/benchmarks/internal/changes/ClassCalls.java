package dev.bakeoff.benchmarks.internal.changes;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.trace.MethodId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * What the methods of a class refer to, on any of their paths.
 *
 * @param supertypes the direct ones
 * @param methods by signature
 */
record ClassCalls(List<String> supertypes, Map<String, Calls> methods) {
  /** Throws a {@link RuntimeException} if the file is damaged. */
  static ClassCalls of(byte[] classFile) {
    Map<String, Calls> methods = new HashMap<>();
    ClassReader reader = ClassFiles.reader(classFile);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String generic,
              String @Nullable [] thrown) {
            var calls = new Calls(access);
            methods.put(name + descriptor, calls);
            return calls;
          }
        },
        ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return new ClassCalls(
        Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
            .toList(),
        methods);
  }

  /** What one method refers to. A lambda or a method reference counts as a call. */
  static final class Calls extends MethodVisitor {
    private final int access;

    /** Calls whose target is known from the class that they name. */
    final Set<MethodId> direct = new HashSet<>();

    /** Calls whose target depends on the class of the receiver. */
    final Set<MethodId> virtual = new HashSet<>();

    /** The classes whose fields it uses, which initialises them. */
    final Set<String> owners = new HashSet<>();

    /** The classes that it only names, as in a cast. */
    final Set<String> named = new HashSet<>();

    /** The methods that it makes lambdas or handles of, which may be called long after it ends. */
    final Set<MethodId> handed = new HashSet<>();

    /** The interfaces that its lambdas implement. */
    final Set<String> implemented = new HashSet<>();

    Calls(int access) {
      super(Opcodes.ASM9);
      this.access = access;
    }

    boolean is(int flags) {
      return (access & flags) != 0;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean ofInterface) {
      boolean isVirtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
      (isVirtual ? virtual : direct).add(new MethodId(owner, name + descriptor));
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      owners.add(owner);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      constant(Type.getObjectType(type));
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
      constant(Type.getType(descriptor));
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
      if (type != null) {
        named.add(type);
      }
    }

    @Override
    public void visitLdcInsn(Object value) {
      constant(value);
      // Reflection on a class literal, as by EnumSet, may initialise it.
      if (value instanceof Type type && type.getSort() == Type.OBJECT) {
        owners.add(type.getInternalName());
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      Type made = Type.getReturnType(descriptor);
      if (made.getSort() == Type.OBJECT) {
        implemented.add(made.getInternalName());
      }
      constant(bootstrap);
      Stream.of(arguments).forEach(this::constant);
    }

    private void constant(Object value) {
      if (value instanceof Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) {
          named.add(element.getInternalName());
        }
      } else if (value instanceof Handle handle && handle.getTag() <= Opcodes.H_PUTSTATIC) {
        owners.add(handle.getOwner());
      } else if (value instanceof Handle handle) {
        boolean isVirtual =
            handle.getTag() == Opcodes.H_INVOKEVIRTUAL
                || handle.getTag() == Opcodes.H_INVOKEINTERFACE;
        var method = new MethodId(handle.getOwner(), handle.getName() + handle.getDesc());
        (isVirtual ? virtual : direct).add(method);
        handed.add(method);
      } else if (value instanceof ConstantDynamic dynamic) {
        constant(dynamic.getBootstrapMethod());
        IntStream.range(0, dynamic.getBootstrapMethodArgumentCount())
            .forEach(i -> constant(dynamic.getBootstrapMethodArgument(i)));
      }
    }
  }
}
