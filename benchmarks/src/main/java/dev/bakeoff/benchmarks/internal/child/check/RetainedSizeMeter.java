package dev.bakeoff.benchmarks.internal.child.check;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.PhantomReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/**
 * Measures the retained size of objects, on the heap and off it. JOL finds their fields. Its own
 * sizes are not used: without compressed pointers it guesses the alignment from addresses, which
 * goes wrong with ZGC's coloured pointers.
 */
final class RetainedSizeMeter {
  /** Where the references of a class's instances are, and where its last field ends. */
  private record Layout(long bytes, Map<String, Long> references) {}

  private final VirtualMachine vm = virtualMachine();
  private final long alignment = alignment();
  private final Map<Class<?>, Layout> layouts = new HashMap<>();

  static VirtualMachine virtualMachine() {
    // JOL would otherwise start helper processes, and refuse to look into records and lambdas.
    for (String option : List.of("skipDynamicAttach", "skipHotspotSAAttach", "magicFieldOffset")) {
      System.setProperty("jol." + option, "true");
    }
    return VM.current();
  }

  private static long alignment() {
    try {
      return Long.parseLong(
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
              .getVMOption("ObjectAlignmentInBytes")
              .getValue());
    } catch (RuntimeException | LinkageError e) {
      return 8;
    }
  }

  /** Each object counts once. */
  long weigh(List<Object> roots) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>();
    Consumer<@Nullable Object> visit =
        part -> {
          if (part != null && !belongsToTheJvm(part) && seen.add(part)) {
            pending.push(part);
          }
        };
    roots.forEach(visit);
    long total = 0;
    while (!pending.isEmpty()) {
      Object next = pending.pop();
      long bytes;
      if (next.getClass().isArray()) {
        String item = next.getClass().componentType().getName();
        bytes = vm.arrayBaseOffset(item) + (long) vm.arrayIndexScale(item) * Array.getLength(next);
        if (next instanceof Object[] parts) {
          Arrays.asList(parts).forEach(visit);
        }
      } else {
        Layout layout = layouts.computeIfAbsent(next.getClass(), this::layout);
        layout.references.values().forEach(offset -> visit.accept(vm.getObject(next, offset)));
        bytes = layout.bytes;
        total += offHeap(next, layout);
      }
      total += (bytes + alignment - 1) / alignment * alignment;
    }
    return total;
  }

  /** Following one of these would reach the whole JVM, or through a cleaner every other buffer. */
  static boolean belongsToTheJvm(Object part) {
    return part instanceof Class
        || part instanceof ClassLoader
        || part instanceof Thread
        || part instanceof ThreadGroup
        || part instanceof Module
        || part instanceof PhantomReference;
  }

  /** A slice or a view is attached to the buffer that has its memory. */
  private long offHeap(Object value, Layout layout) {
    if (value instanceof ByteBuffer buffer && buffer.isDirect()) {
      Long attachment = layout.references.get("java.nio.DirectByteBuffer.att");
      return attachment == null || vm.getObject(value, attachment) == null ? buffer.capacity() : 0;
    }
    return 0;
  }

  private Layout layout(Class<?> type) {
    long bytes = vm.objectHeaderSize();
    Map<String, Long> references = new HashMap<>();
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      for (Field field : c.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          long offset = vm.fieldOffset(field);
          bytes = Math.max(bytes, offset + vm.sizeOfField(field.getType().getName()));
          if (!field.getType().isPrimitive()) {
            references.put(c.getName() + "." + field.getName(), offset);
          }
        }
      }
    }
    references.remove("java.lang.ref.Reference.discovered");
    return new Layout(bytes, references);
  }
}
