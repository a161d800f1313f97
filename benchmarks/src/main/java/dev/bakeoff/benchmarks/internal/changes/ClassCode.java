package dev.bakeoff.benchmarks.internal.changes;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A class file in parts that can be compared one by one. Each is written anew without debug
 * information, and with a constant pool of its own, so that an edit elsewhere does not change it.
 *
 * @param shape all but the methods' code: the supertypes, the fields in their order and with their
 *     constants, and the annotations that reflection can see
 * @param methods by signature
 * @param declarations the modifiers and signatures of its methods
 */
record ClassCode(ByteBuffer shape, Map<String, ByteBuffer> methods, Set<String> declarations) {
  /** That of a class that a build lacks. */
  static final ClassCode ABSENT = new ClassCode(ByteBuffer.allocate(0), Map.of(), Set.of());

  /** Throws a {@link RuntimeException} if the file is damaged. */
  static ClassCode of(byte[] classFile) {
    var splitter = new Splitter();
    ClassFiles.reader(classFile).accept(splitter, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    Map<String, ByteBuffer> methods = new HashMap<>();
    splitter.methods.forEach(
        (signature, one) -> methods.put(signature, ByteBuffer.wrap(one.toByteArray())));
    return new ClassCode(
        ByteBuffer.wrap(splitter.shape.toByteArray()), methods, splitter.declarations);
  }

  private static final class Splitter extends ClassVisitor {
    final ClassWriter shape = new ClassWriter(0);
    final Map<String, ClassWriter> methods = new HashMap<>();
    final Set<String> declarations = new HashSet<>();

    Splitter() {
      super(Opcodes.ASM9);
      cv = shape;
    }

    // These two list every nested class that is mentioned, and change with the code that does so.
    @Override
    public void visitInnerClass(
        String name, @Nullable String outer, @Nullable String simple, int access) {}

    @Override
    public void visitNestMember(String name) {}

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String generic,
        String @Nullable [] thrown) {
      var alone = new ClassWriter(0);
      alone.visit(Opcodes.V1_8, 0, "Alone", null, null, null);
      methods.put(name + descriptor, alone);
      declarations.add(access + " " + name + descriptor + generic);
      return new MethodVisitor(api, alone.visitMethod(access, name, descriptor, generic, thrown)) {
        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
          // A framework may act on an annotation without calling its method. JMH's never do.
          return !visible
              ? null
              : type.startsWith("Lorg/openjdk/jmh/")
                  ? super.visitAnnotation(type, true)
                  : shape
                      .visitMethod(access, name, descriptor, null, null)
                      .visitAnnotation(type, true);
        }
      };
    }
  }
}
