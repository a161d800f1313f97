package dev.bakeoff.benchmarks.internal.child.problem;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Strategy;
import dev.bakeoff.core.internal.text.Words;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entry that implements no interface. Its strategy is a method that takes the input, or the
 * components of a record: the one that is named after the problem, or else the only public one. A
 * void one answers with what it made of its first argument.
 */
final class PlainEntry implements Strategy<Object, Object> {
  private final List<Method> methods;

  /** "closePairs", for the problem "close-pairs". */
  private final String name;

  /** The problem's types are erased, so the method is chosen at the first input. */
  private @Nullable Strategy<Object, Object> chosen;

  PlainEntry(List<Class<?>> classes, String problem) {
    this.name =
        Pattern.compile("[-_ ]+(.)")
            .matcher(problem)
            .replaceAll(gap -> Matcher.quoteReplacement(gap.group(1).toUpperCase(Locale.ROOT)));
    this.methods =
        classes.stream()
            .filter(type -> type.getEnclosingClass() == null)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(
                m ->
                    (Modifier.isPublic(m.getModifiers())
                            || (m.getName().equals(name) && !Modifier.isPrivate(m.getModifiers())))
                        && !m.isSynthetic()
                        && m.getParameterCount() > 0
                        && !m.getName().equals("main"))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
  }

  @Override
  public Object solve(Object input) throws Exception {
    if (chosen == null) {
      chosen = choose(input.getClass());
    }
    return chosen.solve(input);
  }

  /** Throws a {@link BadInputException} unless it has a method for this type. */
  Strategy<Object, Object> choose(Class<?> input) {
    List<Method> components =
        input.isRecord()
            ? Stream.of(input.getRecordComponents()).map(RecordComponent::getAccessor).toList()
            : List.of();
    List<Class<?>> spread = components.stream().<Class<?>>map(Method::getReturnType).toList();
    List<Method> fitting =
        methods.stream().filter(m -> takes(m, List.of(input)) || takes(m, spread)).toList();
    if (fitting.stream().anyMatch(m -> m.getName().equals(name))) {
      fitting = fitting.stream().filter(m -> m.getName().equals(name)).toList();
    }
    if (fitting.size() != 1) {
      throw new BadInputException(
          "must have a public method %s(%s), or implement Strategy%s"
              .formatted(
                  name,
                  (spread.isEmpty() ? Stream.of(input) : spread.stream())
                      .map(Class::getSimpleName)
                      .collect(Collectors.joining(", ")),
                  fitting.isEmpty()
                      ? ""
                      : "; any of "
                          + Words.list(fitting.stream().map(Method::getName).toList())
                          + " may be meant"));
    }
    Method method = fitting.get(0);
    boolean whole = takes(method, List.of(input));
    Stream.concat(Stream.of(method), components.stream()).forEach(one -> one.setAccessible(true));
    Class<?> owner = method.getDeclaringClass();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic
        && Stream.of(owner.getDeclaredConstructors()).allMatch(c -> c.getParameterCount() > 0)) {
      throw new BadInputException(
          "needs a constructor without arguments in " + owner.getSimpleName());
    }
    return given -> {
      Object[] arguments = whole ? new Object[] {given} : new Object[components.size()];
      for (int i = 0; !whole && i < arguments.length; i++) {
        arguments[i] = components.get(i).invoke(given);
      }
      try {
        // Exercise sites make a new object for each call, and solutions keep their working state in
        // it.
        Object answer = method.invoke(isStatic ? null : UserClasses.create(owner), arguments);
        return method.getReturnType() == void.class ? arguments[0] : answer;
      } catch (InvocationTargetException e) {
        throw UserClasses.unwrapped(e);
      }
    };
  }

  private static boolean takes(Method method, List<Class<?>> arguments) {
    List<Class<?>> parameters =
        MethodType.methodType(void.class, method.getParameterTypes()).wrap().parameterList();
    List<Class<?>> boxed = MethodType.methodType(void.class, arguments).wrap().parameterList();
    return parameters.size() == boxed.size()
        && IntStream.range(0, boxed.size())
            .allMatch(i -> parameters.get(i).isAssignableFrom(boxed.get(i)));
  }
}
