package dev.bakeoff.benchmarks.internal.trace;

import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The agent's task in the edge search: puts probes into each block, comparison and loop. */
public final class BranchTracer extends UserCodeTransformer {

  private static final int MAX_PROBES = 1 << 19;
  private static final int MAX_TEXT = 40;

  private int nextProbe;

  private BranchTracer(Properties settings) {
    super(settings);
  }

  public static void install(Properties settings, Instrumentation jvm) {
    Probes.hits = new int[MAX_PROBES];
    Probes.touched = new int[MAX_PROBES];
    Probes.passedElsewhere = new boolean[MAX_PROBES];
    Probes.left = new long[MAX_PROBES];
    Probes.right = new long[MAX_PROBES];
    Probes.compares = new boolean[MAX_PROBES];
    Probes.loops = new boolean[MAX_PROBES];
    jvm.addTransformer(new BranchTracer(settings));
  }

  @Override
  byte @Nullable [] transformUserClass(
      @Nullable ClassLoader loader, String type, byte[] classFile) {

    try {
      Class.forName(Probes.class.getName(), false, loader);
      return instrument(type, classFile);
    } catch (ClassNotFoundException | RuntimeException e) {
      Probes.UNTRACED.add(type); // It is too new for ASM, or a method has no room for its probes.
      return null;
    }
  }

  private synchronized byte[] instrument(String type, byte[] classFile) {
    List<List<Object>> methods = new ArrayList<>();
    byte[] changed =
        MethodRewriter.rewriteAll(
            classFile,
            (method, written) -> {
              var probes = new ProbeInserter(written, nextProbe);
              return new ConstantCollector(probes, MAX_TEXT) {
                @Override
                public void visitEnd() {
                  if (!probes.lines.isEmpty()) {
                    methods.add(
                        List.of(
                            type,
                            method.name() + method.descriptor(),
                            nextProbe,
                            probes.lines,
                            constants));
                    nextProbe = Objects.checkIndex(nextProbe + probes.lines.size(), MAX_PROBES);
                  }
                  super.visitEnd();
                }
              };
            });
    Probes.BRANCHING.addAll(methods);
    return changed;
  }
}
