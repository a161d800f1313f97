package dev.bakeoff.benchmarks.internal.child.methods;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.BadInputException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the methods that the user named, without running any of their classes' code. */
public final class MethodFinder {
  private record Found(Class<?> owner, Method method) {}

  private MethodFinder() {}

  public static Event find(Job.FindMethods job) {
    List<Found> found = new ArrayList<>();
    for (MethodName name : job.names()) {
      try {
        found.add(find(name, job.classes().get(found.size())));
      } catch (LinkageError | TypeNotPresentException e) {
        throw new BadInputException(
            "%s cannot be loaded: %s. A library that it needs comes from --class-path or --dep"
                .formatted(name, e));
      }
    }
    var types = new SourceTypes(home(found.get(0)));
    return new Event.MethodsFound(found.stream().map(one -> facts(one, types)).toList());
  }

  private static Found find(MethodName name, List<String> classes) {
    List<Found> all = new ArrayList<>();
    for (String type : classes) {
      Class<?> owner = load(type);
      if (owner.getCanonicalName() != null) {
        methodsOf(owner).forEach(method -> all.add(new Found(owner, method)));
      }
    }
    List<Found> own =
        all.stream().filter(one -> one.method.getDeclaringClass() == one.owner).toList();
    List<Found> named =
        name.method() == null
            ? own.stream().filter(MethodFinder::mayGoUnnamed).toList()
            : all.stream().filter(one -> hasName(one, name.method())).toList();
    List<Found> fitting = new ArrayList<>(named);
    fitting.removeIf(
        one ->
            !name.takes(
                Stream.of(one.method.getParameterTypes()).map(Class::getTypeName).toList()));
    narrow(fitting, own::contains);
    narrow(fitting, one -> one.owner.getEnclosingClass() == null);
    if (name.method() == null) {
      narrow(fitting, one -> Modifier.isPublic(one.method.getModifiers()));
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    List<Found> choices = fitting.size() > 1 ? fitting : named.isEmpty() ? own : named;
    throw new BadInputException(
        name.notOne(fitting.size(), choices.stream().map(one -> choice(one, own)).toList()));
  }

  /** A nested class may be written with dots. */
  private static Class<?> load(String name) {
    for (String binary = name; ; binary = binary.replaceFirst("\\.([^.]*)$", "\\$$1")) {
      try {
        return Class.forName(binary, false, ClassLoader.getSystemClassLoader());
      } catch (ClassNotFoundException e) {
        if (!binary.contains(".")) {
          throw new BadInputException(
              "there is no class %s. Name it with its package and give --class-path or --dep, or name its .java file"
                  .formatted(name));
        }
      }
    }
  }

  /** Its own and those that it inherits, but for Object's. */
  private static Collection<Method> methodsOf(Class<?> owner) {
    Map<List<?>, Method> methods = new LinkedHashMap<>();
    Stream.concat(
            Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods())),
            Stream.of(owner.getMethods()))
        .filter(method -> !method.isSynthetic() && method.getDeclaringClass() != Object.class)
        .forEach(m -> methods.putIfAbsent(List.of(m.getName(), List.of(m.getParameterTypes())), m));
    return methods.values();
  }

  private static boolean mayGoUnnamed(Found one) {
    return !Modifier.isPrivate(one.method.getModifiers())
        && !Set.of("main", "toString", "equals", "hashCode").contains(one.method.getName());
  }

  private static boolean hasName(Found one, String name) {
    return ("." + one.owner.getCanonicalName() + "." + one.method.getName()).endsWith("." + name);
  }

  private static void narrow(List<Found> all, Predicate<Found> wanted) {
    if (all.stream().anyMatch(wanted)) {
      all.removeIf(wanted.negate());
    }
  }

  private static String choice(Found one, List<Found> own) {
    boolean elsewhereToo =
        own.stream()
            .anyMatch(o -> o.owner != one.owner && o.method.getName().equals(one.method.getName()));
    return (elsewhereToo ? one.owner.getSimpleName() + "." : "")
        + one.method.getName()
        + Stream.of(one.method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(",", "(", ")"));
  }

  /** The reference's own package, if that shows more of it. A sealed or signed one is closed. */
  private static String home(Found reference) {
    Class<?> owner = reference.owner;
    var outside = new SourceTypes("");
    boolean allSeen =
        Modifier.isPublic(reference.method.getModifiers())
            && outside.sees(owner)
            && Stream.of(reference.method.getParameterTypes()).allMatch(outside::sees);
    return allSeen
            || owner.getModule().isNamed()
            || owner.getPackage().isSealed()
            || owner.getSigners() != null
        ? ""
        : owner.getPackageName();
  }

  private static MethodFacts facts(Found found, SourceTypes types) {
    Method method = found.method;
    Class<?> owner = found.owner;
    var examples = new ExampleArguments(types);
    return new MethodFacts(
        types.home(),
        owner.getName(),
        method.getDeclaringClass().getName(),
        method.getName(),
        MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            .toMethodDescriptorString(),
        declaration(method),
        Modifier.isStatic(method.getModifiers()),
        types.sees(owner)
            && types.sees(method)
            && Stream.of(method.getParameterTypes()).allMatch(types::sees),
        types.slot(owner, examples.receiver(owner)),
        Stream.of(method.getGenericParameterTypes())
            .map(type -> types.slot(type, examples.of(type)))
            .toList(),
        types.slot(method.getGenericReturnType(), null),
        Stream.of(owner.getDeclaredConstructors())
            .filter(c -> c.getParameterCount() == 0 && !Modifier.isAbstract(owner.getModifiers()))
            .map(
                c ->
                    types.sees(owner) && types.sees(c)
                        ? MethodFacts.DefaultConstructor.VISIBLE
                        : MethodFacts.DefaultConstructor.HIDDEN)
            .findFirst()
            .orElse(MethodFacts.DefaultConstructor.NONE),
        ExampleArguments.instanceFields(owner).map(Field::getName).collect(Collectors.toSet()));
  }

  private static String declaration(Method method) {
    return (method.getGenericReturnType().getTypeName()
            + " "
            + method.getName()
            + Stream.of(method.getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(Collectors.joining(", ", "(", ")")))
        .replaceAll("\\bjava\\.(\\p{Ll}+\\.)+", "");
  }
}
