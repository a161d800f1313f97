package dev.bakeoff.benchmarks.internal.child.check;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openjdk.jol.vm.VirtualMachine;

/**
 * Hashes the state that a strategy may keep between calls: what it has captured, and the static
 * fields of the user's classes. Fields are read by offset, which initialises no class.
 */
final class StateHasher {
  /**
   * It goes breadth first, so what is left out lies deep in a structure that counts its changes.
   */
  private static final int MAX_OBJECTS = 20_000;

  private record Slot(long offset, Class<?> type) {}

  private record Layout(List<Slot> instance, List<Slot> statics) {}

  private final VirtualMachine vm = RetainedSizeMeter.virtualMachine();
  private final List<Class<?>> userClasses = new ArrayList<>();
  private final Map<Class<?>, Layout> layouts = new HashMap<>();

  StateHasher(List<String> classNames) {
    for (String name : classNames) {
      try {
        userClasses.add(Class.forName(name, false, ClassLoader.getSystemClassLoader()));
      } catch (ClassNotFoundException | LinkageError e) {
        // Code that runs cannot be using it.
      }
    }
  }

  long hash(List<Object> roots) {
    var walk = new Walk();
    roots.forEach(walk::visit);
    userClasses.forEach(walk::visitStatics);
    while (!walk.pending.isEmpty()) {
      walk.read(walk.pending.remove());
    }
    return walk.hash;
  }

  private final class Walk {
    final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    final Deque<Object> pending = new ArrayDeque<>();
    long hash;

    void visit(@Nullable Object part) {
      mix(part == null ? 0 : 1);
      // A soft reference holds the time of the last collection.
      if (part != null
          && seen.size() < MAX_OBJECTS
          && !RetainedSizeMeter.belongsToTheJvm(part)
          && !(part instanceof Reference)
          && seen.add(part)) {
        pending.add(part);
      }
    }

    void visitStatics(Class<?> type) {
      if (type.getClassLoader() != null && seen.add(type)) {
        layout(type).statics.forEach(slot -> read(type, slot));
      }
    }

    void read(Object next) {
      if (next instanceof Object[] parts) {
        Arrays.stream(parts).limit(MAX_OBJECTS).forEach(this::visit);
      } else if (next.getClass().isArray()) {
        mix(Arrays.deepHashCode(new Object[] {next}));
      } else {
        layout(next.getClass()).instance.forEach(slot -> read(next, slot));
        visitStatics(next.getClass());
      }
    }

    private void read(Object holder, Slot slot) {
      if (!slot.type.isPrimitive()) {
        visit(vm.getObject(holder, slot.offset));
        return;
      }
      for (long i = 0; i < vm.sizeOfField(slot.type.getName()); i++) {
        mix(vm.getByte(holder, slot.offset + i));
      }
    }

    private void mix(long part) {
      hash = 1_000_003 * hash + part;
    }
  }

  private Layout layout(Class<?> type) {
    return layouts.computeIfAbsent(type, this::findLayout);
  }

  private Layout findLayout(Class<?> type) {
    var layout = new Layout(new ArrayList<>(), new ArrayList<>());
    try {
      for (Class<?> c = type; c != null; c = c.getSuperclass()) {
        for (Field field : c.getDeclaredFields()) {
          boolean isStatic = Modifier.isStatic(field.getModifiers());
          if (!isStatic || c == type) {
            (isStatic ? layout.statics : layout.instance)
                .add(new Slot(vm.fieldOffset(field), field.getType()));
          }
        }
      }
    } catch (LinkageError | RuntimeException e) {
      // The type of a field is missing, or JOL cannot place it. The fields before it still count.
    }
    return layout;
  }
}
