package dev.bakeoff.benchmarks.internal.record;

import dev.bakeoff.benchmarks.internal.trace.MethodRewriter;
import dev.bakeoff.benchmarks.internal.trace.MethodRewriter.Declared;
import dev.bakeoff.benchmarks.internal.trace.Probes;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The agent's task under {@code record}: makes one method hand its calls to a {@link CallSampler}.
 */
public final class CallInterceptor implements ClassFileTransformer {
  static final String METHOD = "method";
  static final String FOLDER = "folder";

  private final MethodName wanted;
  private final RecordingFolder folder;

  private static List<String> parameters(Declared method) {
    return Stream.of(Type.getArgumentTypes(method.descriptor())).map(Type::getClassName).toList();
  }

  private static String simpleParameters(Declared method) {
    return String.join(",", parameters(method)).replaceAll("[^,]*[.$]", "");
  }

  private CallInterceptor(MethodName wanted, RecordingFolder folder) {
    this.wanted = wanted;
    this.folder = folder;
  }

  public static void install(Properties settings, Instrumentation jvm) {
    var folder = new RecordingFolder(new File(settings.getProperty(FOLDER)));
    Probes.recorder = new CallSampler(folder, jvm);
    jvm.addTransformer(new CallInterceptor(MethodName.parse(settings.getProperty(METHOD)), folder));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String type,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] classFile) {
    if (type == null
        || getClass().getClassLoader().equals(loader)
        || !type.replace('/', '.').replace('$', '.').equals(wanted.place().replace('$', '.'))) {
      return null;
    }
    try {
      Class.forName(Probes.class.getName(), false, loader);
      Declared method = find(new ClassReader(classFile));
      if (method == null) {
        return null;
      }
      byte[] changed = instrument(classFile, method);
      folder.noteMethod(
          method.has(Opcodes.ACC_STATIC) ? "" : wanted.place(), simpleParameters(method));
      return changed;
    } catch (ClassNotFoundException | RuntimeException e) {
      folder.noteObstacle(wanted.place() + " could not be instrumented: " + e);
      return null;
    }
  }

  private @Nullable Declared find(ClassReader reader) {
    List<Declared> all = new ArrayList<>();
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String generic,
              String @Nullable [] thrown) {
            all.add(new Declared(access, name, descriptor));
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    all.removeIf(
        m ->
            m.name().startsWith("<")
                || m.has(Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE));
    List<Declared> named =
        all.stream()
            .filter(
                m ->
                    wanted.method() == null
                        ? m.has(Opcodes.ACC_PUBLIC) && !m.name().equals("main")
                        : m.name().equals(wanted.method()))
            .toList();
    List<Declared> fitting = named.stream().filter(m -> wanted.takes(parameters(m))).toList();
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    folder.noteObstacle(
        wanted.notOne(
            fitting.size(),
            (named.isEmpty() ? all : named)
                .stream().map(m -> m.name() + "(" + simpleParameters(m) + ")").toList()));
    return null;
  }

  private static byte[] instrument(byte[] classFile, Declared wanted) {
    return MethodRewriter.rewriteAll(
        classFile,
        (method, code) ->
            !method.equals(wanted)
                ? code
                : new MethodVisitor(Opcodes.ASM9, code) {
                  @Override
                  public void visitCode() {
                    super.visitCode();
                    reportCall(code, method);
                  }
                });
  }

  /** Writes {@code Probes.called(new Object[] {this, a, b})}. */
  private static void reportCall(MethodVisitor code, Declared method) {
    Type[] parameters = Type.getArgumentTypes(method.descriptor());
    code.visitLdcInsn(parameters.length + 1);
    code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    int slot = 0;
    for (int i = method.has(Opcodes.ACC_STATIC) ? 1 : 0; i <= parameters.length; i++) {
      Type type = i == 0 ? Type.getType(Object.class) : parameters[i - 1];
      code.visitInsn(Opcodes.DUP);
      code.visitLdcInsn(i);
      code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      MethodRewriter.box(code, type);
      code.visitInsn(Opcodes.AASTORE);
      slot += type.getSize();
    }
    MethodRewriter.callProbe(code, "called", "([Ljava/lang/Object;)V");
  }
}
