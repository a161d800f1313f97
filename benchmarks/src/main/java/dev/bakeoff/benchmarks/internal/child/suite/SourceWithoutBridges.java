package dev.bakeoff.benchmarks.internal.child.suite;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import org.openjdk.jmh.generators.core.ClassInfo;
import org.openjdk.jmh.generators.core.GeneratorSource;
import org.openjdk.jmh.generators.core.MethodInfo;

/**
 * Shows JMH the methods that its annotation processor would have seen. The compiler copies a
 * method's annotations to the bridge methods that it adds, which JMH then takes for duplicates.
 */
record SourceWithoutBridges(GeneratorSource compiled) implements GeneratorSource {
  @Override
  public Collection<ClassInfo> getClasses() {
    return compiled.getClasses().stream().map(SourceWithoutBridges::withoutBridges).toList();
  }

  @Override
  public ClassInfo resolveClass(String name) {
    return withoutBridges(compiled.resolveClass(name));
  }

  /** A proxy, since the interface differs between versions of JMH. */
  private static ClassInfo withoutBridges(ClassInfo type) {
    return (ClassInfo)
        Proxy.newProxyInstance(
            ClassInfo.class.getClassLoader(),
            new Class<?>[] {ClassInfo.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getMethods" ->
                      new ArrayList<>(
                          type.getMethods().stream().filter(m -> !isBridge(m)).toList());
                  case "getSuperClass" ->
                      type.getSuperClass() == null ? null : withoutBridges(type.getSuperClass());
                  case "equals" ->
                      arguments[0] instanceof ClassInfo other
                          && other.getQualifiedName().equals(type.getQualifiedName());
                  default -> method.invoke(type, arguments);
                });
  }

  /** JMH keeps the reflected method to itself. */
  private static boolean isBridge(MethodInfo method) {
    try {
      Field reflected = method.getClass().getDeclaredField("m");
      reflected.setAccessible(true);
      return ((Method) reflected.get(method)).isBridge();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the kit's own generator has changed", e);
    }
  }
}
