package dev.bakeoff.benchmarks.internal.load.methods;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import dev.bakeoff.benchmarks.internal.options.MethodOptions.Ignored;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts.DefaultConstructor;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the problem file that compares plain methods. The commands run this very file, so the one
 * that {@code new --from} leaves does the same.
 *
 * @param args as {@code --args} has them; null for a problem without a workload
 * @param pool null for the default
 * @param methods by the name of their row, the reference first
 */
record ProblemSource(
    String name,
    CallShape shape,
    @Nullable String args,
    List<Integer> sizes,
    @Nullable Integer pool,
    MethodOptions options,
    Map<String, MethodFacts> methods) {
  private static final Pattern OF_A_SIZE =
      Pattern.compile("(?s)\\s*\\(?\\s*(?:int\\s+)?([\\p{L}\\w]+)\\s*\\)?\\s*->(.*)");

  private static final Pattern QUALIFIED =
      Pattern.compile("(?<![\\w.\"])((?:java|dev\\.bakeoff)(?:\\.\\p{Ll}\\w*)+)\\.(\\p{Lu}\\w*)");

  private static final Map<String, String> BOXES =
      Map.of(
          "void",
          "Void",
          "int",
          "Integer",
          "long",
          "Long",
          "double",
          "Double",
          "float",
          "Float",
          "short",
          "Short",
          "byte",
          "Byte",
          "char",
          "Character",
          "boolean",
          "Boolean");

  private static final String CALLS = "dev.bakeoff.benchmarks.Calls";

  /** The box of what it returns, unless that is another kind of object. */
  static Optional<String> resultClass(MethodFacts method) {
    String type = method.result().full().replace("java.lang.", "");
    return Optional.of(BOXES.getOrDefault(type, type)).filter(BOXES::containsValue);
  }

  boolean hasSize() {
    return args != null && OF_A_SIZE.matcher(args).matches();
  }

  ProblemSource raced(List<Integer> otherSizes, @Nullable Integer otherPool) {
    return new ProblemSource(name, shape, args, otherSizes, otherPool, options, methods);
  }

  /** With one strategy that suits all these versions of a method, as the one with most state. */
  ProblemSource forAnyVersion(List<MethodFacts> versions) {
    MethodFacts fullest = Collections.max(versions, Comparator.comparing(m -> m.fields().size()));
    return new ProblemSource(name, shape, args, sizes, pool, options, Map.of(name, fullest));
  }

  String firstRow() {
    return methods.keySet().iterator().next();
  }

  MethodFacts reference() {
    return requireNonNull(methods.get(firstRow()));
  }

  /** The package that it must be in. */
  String home() {
    return reference().home();
  }

  String text(String className) {
    var constants = new LinkedHashMap<String, String>();
    List<String> steps = steps(constants);
    String types = "<Call, " + answerType() + ">";
    String body =
        """
        /** Compares %s. */
        public class %s implements dev.bakeoff.core.ProblemProvider {
        %s  /** One call. */
          record Call(%s) {}

          @Override
          public dev.bakeoff.core.Problem%s problem() {
            return dev.bakeoff.core.Problem.%5$snamed(%s)
                %s
                .build();
          }
        %s}
        """
            .formatted(
                Words.list(List.copyOf(methods.keySet())).replaceAll("[*\\\\]", ""),
                className,
                constants.entrySet().stream()
                    .map(
                        c ->
                            "  private static final "
                                + c.getKey().formatted(c.getValue())
                                + ";\n\n")
                    .collect(Collectors.joining()),
                CallShape.declare(shape.parts()),
                types,
                literal(name),
                String.join("\n", steps).replace("\n", "\n        "),
                args == null ? "" : generator(args));
    return (home().isEmpty() ? "" : "package " + home() + ";\n\n") + withImports(body);
  }

  /** The calls of the builder. */
  private List<String> steps(Map<String, String> constants) {
    List<String> steps = new ArrayList<>();
    if (args != null) {
      steps.add(
          hasSize()
              ? ".workload(\"generated\", (size, random) -> new Generator(random).make(size))"
              : ".workload(\"generated\", random -> new Generator(random).make())");
    }
    if (hasSize()) {
      steps.add(
          sizes.stream().map(String::valueOf).collect(Collectors.joining(", ", ".sizes(", ")")));
    }
    if (pool != null) {
      steps.add(".pool(" + pool + ")");
    }
    MethodFacts reference = reference();
    steps.add(
        ".reader(%s.reader(Call.class%s))"
            .formatted(CALLS, shape.hasReceiver() ? ", () -> " + create(reference) : ""));
    boolean fresh = methods.values().stream().anyMatch(this::getsFreshReceiver);
    if (fresh || shape.parts().stream().anyMatch(part -> part.slot().canChange())) {
      steps.add(".sideEffects(" + CALLS + "::copy" + whatCounts() + ")");
    }
    if (fresh) {
      steps.add(".freshState()");
    }
    if (!options.ignores(Ignored.EXCEPTIONS)) {
      steps.add(".sameExceptions()");
    }
    if (options.ignores(Ignored.ORDER) || options.ignores(Ignored.INNER_ORDER)) {
      steps.add(
          ".equivalence(%s::sameInAny%sOrder)"
              .formatted(CALLS, options.ignores(Ignored.INNER_ORDER) ? "Inner" : ""));
    }
    methods.forEach(
        (row, method) ->
            steps.add(
                ".%s(%s, %s)"
                    .formatted(
                        row.equals(firstRow()) ? "reference" : "strategy",
                        literal(row),
                        strategy(method, constants))));
    return steps;
  }

  private String whatCounts() {
    List<String> counted =
        shape.parts().stream()
            .filter(
                p ->
                    !options.ignores(
                        p.name().equals("self") ? Ignored.RECEIVER : Ignored.ARGUMENTS))
            .map(part -> "call." + part.name() + "()")
            .toList();
    if (counted.size() == shape.parts().size()) {
      return "";
    }
    return ", call -> "
        + (counted.size() < 2
            ? counted.stream().findFirst().orElse("null")
            : "new Object[] {" + String.join(", ", counted) + "}");
  }

  /** A field may be scratch space that one call leaves dirty for the next. */
  private boolean getsFreshReceiver(MethodFacts method) {
    return !method.isStatic() && !shape.hasReceiver() && !method.fields().isEmpty();
  }

  private String strategy(MethodFacts method, Map<String, String> constants) {
    String receiver =
        method.isStatic()
            ? method.receiver().source()
            : shape.hasReceiver()
                ? "call.self()"
                : getsFreshReceiver(method)
                    ? "self"
                    : constant(constants, method.receiver().source(), "RECEIVER", create(method));
    String call =
        method.isVisible() ? direct(method, receiver) : byHandle(method, receiver, constants);
    // A stream does its work only when it is read.
    String answer =
        method.result().isPrimitive()
            ? CALLS + ".unboxed(" + call + ")"
            : isStream(method)
                ? "((%s) %s).toArray()".formatted(method.result().erased(), call)
                : call;
    String statements =
        method.result().full().equals("void") ? call + ";\nreturn null;" : "return " + answer + ";";
    if (!method.isVisible()) {
      statements =
          "try {\n%s} catch (Throwable e) {\n  throw %s.asException(e);\n}"
              .formatted(statements.indent(2), CALLS);
    }
    return (getsFreshReceiver(method) ? "call -> " + create(method) + ", (self, call)" : "call")
        + " -> "
        + (statements.startsWith("return ") ? answer : "{\n" + statements.indent(2) + "}");
  }

  private static boolean isStream(MethodFacts method) {
    return method.result().erased().matches("java\\.util\\.stream\\.(Int|Long|Double)?Stream");
  }

  /** A cast to the erased type also keeps another overload from being chosen. */
  private String direct(MethodFacts method, String receiver) {
    return shape.arguments().stream()
        .map(
            p ->
                (p.slot().isExact() ? "" : "(" + p.slot().erased() + ") ")
                    + "call."
                    + p.name()
                    + "()")
        .collect(Collectors.joining(", ", receiver + "." + method.name() + "(", ")"));
  }

  private String byHandle(MethodFacts method, String receiver, Map<String, String> constants) {
    List<String> arguments = new ArrayList<>();
    if (!method.isStatic()) {
      arguments.add("(Object) " + receiver);
    }
    for (CallShape.Part part : shape.arguments()) {
      arguments.add((part.slot().isPrimitive() ? "" : "(Object) ") + "call." + part.name() + "()");
    }
    String result = method.result().source();
    return (result.equals("void")
            ? ""
            : method.result().isPrimitive()
                ? "(" + result + ") "
                : "(" + answerType() + ") (Object) ")
        + constant(
            constants,
            "java.lang.invoke.MethodHandle",
            "METHOD",
            "%s.handle(%s, %s, %s)"
                .formatted(
                    CALLS,
                    classOf(method, method.declaredIn()),
                    literal(method.name()),
                    literal(method.descriptor())))
        + ".invokeExact("
        + String.join(", ", arguments)
        + ")";
  }

  private static String create(MethodFacts method) {
    String type = method.receiver().source();
    return method.constructor() == DefaultConstructor.VISIBLE
        ? "new " + type + "()"
        : CALLS + ".create(" + classOf(method, method.owner()) + ")";
  }

  private static String classOf(MethodFacts method, String type) {
    return method.receiver().isExact() && type.equals(method.owner())
        ? method.receiver().source() + ".class"
        : CALLS + ".classNamed(" + literal(type) + ")";
  }

  /** Returns the name of a static final field that has this value. */
  private static String constant(
      Map<String, String> constants, String type, String stem, String value) {
    long before = constants.values().stream().filter(name -> name.startsWith(stem)).count();
    return constants.computeIfAbsent(
        type + " %s =\n      " + value, unused -> before == 0 ? stem : stem + "_" + (before + 1));
  }

  private String answerType() {
    MethodFacts first = reference();
    boolean same =
        methods.values().stream()
            .allMatch(
                method ->
                    method.result().equals(first.result())
                        && method.result().isExact()
                        && !isStream(method)
                        && method.parameters().stream().allMatch(MethodFacts.Slot::isExact));
    return resultClass(first).orElse(same ? first.result().source() : "Object");
  }

  private String generator(String args) {
    Matcher sized = OF_A_SIZE.matcher(args);
    String body = (sized.matches() ? sized.group(2) : args).strip();
    MethodFacts reference = reference();
    List<String> names = shape.arguments().stream().map(CallShape.Part::name).toList();
    String overloads = overload(shape.parts(), shape.parts().stream().map(CallShape.Part::name));
    if (shape.hasReceiver() && reference.constructor() != DefaultConstructor.NONE) {
      overloads +=
          overload(shape.arguments(), Stream.concat(Stream.of(create(reference)), names.stream()));
    }
    return """

          /** Makes calls, with the helpers that it inherits. */
          private static final class Generator extends dev.bakeoff.benchmarks.Arguments {
            Generator(java.util.Random random) {
              super(random);
            }

            Call make(%s) throws Exception %s
        %s  }
        """
        .formatted(
            sized.matches() ? "int " + sized.group(1) : "",
            body.startsWith("{") ? body : "{\n      return call(" + body + ");\n    }",
            overloads);
  }

  private static String overload(List<CallShape.Part> parameters, Stream<String> components) {
    return """

            Call call(%s) throws Exception {
              return new Call(%s);
            }
        """
        .formatted(CallShape.declare(parameters), components.collect(Collectors.joining(", ")));
  }

  /** A class of the JDK or the kit keeps its package only where the user has one of its name. */
  private String withImports(String body) {
    Map<String, String> packages = new HashMap<>();
    Stream.concat(
            methods.values().stream().flatMap(m -> Stream.of(m.receiver(), m.result())),
            shape.parts().stream().map(CallShape.Part::slot))
        .flatMap(slot -> Stream.of(slot.source().split("[^\\w.$]+")))
        .forEach(type -> packages.put(type.replaceFirst("\\..*", ""), ""));
    Set<String> imports =
        new TreeSet<>(List.of("java.math.*", "java.util.*", "java.util.stream.*"));
    String shortened =
        QUALIFIED
            .matcher(body)
            .replaceAll(
                type -> {
                  if (!packages
                      .computeIfAbsent(type.group(2), n -> type.group(1))
                      .equals(type.group(1))) {
                    return "$0";
                  } else if (!type.group(1).equals("java.lang")) {
                    imports.add(type.group());
                  }
                  return "$2";
                });
    return imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining())
        + "\n"
        + shortened;
  }

  private static String literal(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
