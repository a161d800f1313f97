package dev.bakeoff.benchmarks.internal.changes;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.trace.MethodId;
import dev.bakeoff.benchmarks.internal.trace.Trace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Whether a benchmark can reach a change. A short trace misses the paths that are seldom taken, so
 * it is only the start: from each method that ran, every branch is followed, and each virtual call
 * to every class that may have been instantiated (rapid type analysis).
 */
final class Reach {
  /** What is found, where it is not that nothing has changed. */
  enum Finding {
    CHANGE(""),
    REFLECTION("they can call code by reflection"),
    NATIVE("they can call native code"),
    UNREADABLE("they run classes that have no readable file"),
    NO_TRACE("they could not be traced");

    /** Why a benchmark is timed though it is not known to reach a change; empty if it is. */
    final String doubt;

    Finding(String doubt) {
      this.doubt = doubt;
    }
  }

  private static final String INITIALISER = "<clinit>()V";

  /** The JDK's ways to run code that no instruction names. */
  private static final Pattern REFLECTIVE =
      Pattern.compile(
          "java/(lang/(reflect/(Method\\.invoke|Constructor\\.newInstance)|Class\\.(forName|newInstance)|ClassLoader\\.(load|define)Class|invoke/(MethodHandle\\.invoke|MethodHandleProxies|MethodHandles\\$Lookup\\.(define|find(Class|Virtual|Static\\(|Special|Constructor))))|util/(ServiceLoader|ResourceBundle)|io/Object(In|Out)putStream|beans/).*");

  /** Its ways to see which methods a class has. */
  private static final Pattern INSPECTING =
      Pattern.compile(
          "java/(lang/Class\\.get(Declared)?(Method|Constructor)|lang/invoke/MethodHandles\\$Lookup\\.find|beans/).*");

  private final ClassHierarchy classes;
  private final BuildDifference difference;
  private final Set<MethodId> reached = new HashSet<>();
  private final Deque<MethodId> queue = new ArrayDeque<>();
  private final Set<String> named = new HashSet<>();
  private final Set<String> used = new LinkedHashSet<>();
  private final Set<String> instantiated = new HashSet<>();

  /** For each supertype, the instantiated classes that have it, and the signatures called on it. */
  private final Map<String, Set<String>> receivers = new HashMap<>();

  private final Map<String, Set<String>> called = new HashMap<>();
  private final Set<Finding> findings = EnumSet.noneOf(Finding.class);

  private Reach(ClassHierarchy classes, BuildDifference difference) {
    this.classes = classes;
    this.difference = difference;
  }

  /**
   * Nothing if no change can be reached.
   *
   * @param isEntry whether the harness calls the methods of this class
   */
  static Optional<Finding> of(
      Trace trace, Predicate<String> isEntry, ClassHierarchy classes, BuildDifference difference) {
    var all = new Reach(classes, difference);
    all.followEverything(trace);
    if (!all.findings.isEmpty()) {
      return all.findings.stream().findFirst();
    }
    if (all.calls(INSPECTING) && all.namesARedeclaredClass()) {
      return Optional.of(Finding.CHANGE);
    }
    // Reflection in an initialiser that the trace ran is no doubt: that runs only once, and the
    // trace
    // has all that it called. So follow the code again, without those initialisers.
    var repeated = new Reach(classes, difference);
    all.instantiated.forEach(repeated::instantiate);
    all.reachedCode()
        .flatMap(calls -> calls.handed.stream())
        .forEach(
            method -> {
              repeated.call(method);
              repeated.callVirtual(method);
            });
    trace.ran().stream().filter(method -> isEntry.test(method.type())).forEach(repeated::reach);
    all.reached.stream()
        .filter(method -> method.signature().equals(INITIALISER) && !trace.ran().contains(method))
        .forEach(repeated::reach);
    repeated.followCalls();
    return Optional.of(Finding.REFLECTION).filter(found -> repeated.calls(REFLECTIVE));
  }

  private void followEverything(Trace trace) {
    trace.loaded().forEach(this::name);
    if (!trace.complete()
        || trace.ran().stream().anyMatch(method -> !classes.isOwn(method.type()))) {
      findings.add(Finding.UNREADABLE);
    }
    trace.ran().forEach(this::reach);
    // An object can be made without its constructor.
    trace.ran().stream().filter(this::isOfAnInstance).forEach(method -> instantiate(method.type()));
    while (!queue.isEmpty() && findings.isEmpty()) {
      followCalls();
      for (String type : used) {
        reach(new MethodId(type, INITIALISER));
        reach(new MethodId(type, "values()[L" + type + ";")); // The JDK calls an enum's.
      }
    }
  }

  private void followCalls() {
    while (!queue.isEmpty() && findings.isEmpty()) {
      MethodId method = queue.remove();
      ClassCalls.Calls calls = requireNonNull(code(method));
      if (calls.is(Opcodes.ACC_NATIVE)) {
        findings.add(Finding.NATIVE);
      }
      if (method.signature().startsWith("<init>")) {
        instantiate(method.type());
      }
      use(method.type());
      calls.named.forEach(this::name);
      calls.owners.forEach(this::use);
      calls.implemented.forEach(this::instantiate);
      calls.direct.forEach(this::call);
      calls.virtual.forEach(this::callVirtual);
    }
  }

  private Stream<ClassCalls.Calls> reachedCode() {
    return reached.stream().flatMap(method -> Stream.ofNullable(code(method)));
  }

  private boolean namesARedeclaredClass() {
    return named.stream()
        .flatMap(type -> classes.ancestors(type).stream())
        .anyMatch(difference.redeclared()::contains);
  }

  private boolean calls(Pattern methods) {
    return reachedCode()
        .flatMap(calls -> Stream.concat(calls.direct.stream(), calls.virtual.stream()))
        .anyMatch(call -> methods.matcher(call.type() + "." + call.signature()).matches());
  }

  private ClassCalls.@Nullable Calls code(MethodId method) {
    return classes.isOwn(method.type())
        ? classes.find(method.type()).orElseThrow().methods().get(method.signature())
        : null;
  }

  private boolean isOfAnInstance(MethodId method) {
    ClassCalls.Calls calls = code(method);
    return calls != null && !calls.is(Opcodes.ACC_STATIC);
  }

  /** A method that this build lacks counts too: the other may have had an override there. */
  private void reach(MethodId method) {
    if (reached.add(method)) {
      if (difference.methods().contains(method)) {
        findings.add(Finding.CHANGE);
      } else if (code(method) != null) {
        queue.add(method);
      }
    }
  }

  private void name(String type) {
    if (named.add(type)
        && classes.ancestors(type).stream().anyMatch(difference.reshaped()::contains)) {
      findings.add(Finding.CHANGE);
    }
  }

  private void use(String type) {
    name(type);
    used.addAll(classes.ancestors(type));
  }

  private void call(MethodId method) {
    use(method.type());
    classes.ancestors(method.type()).forEach(type -> reach(new MethodId(type, method.signature())));
  }

  private void callVirtual(MethodId method) {
    name(method.type());
    if (called.computeIfAbsent(method.type(), type -> new HashSet<>()).add(method.signature())) {
      for (String receiver : receivers.getOrDefault(method.type(), Set.of())) {
        call(new MethodId(receiver, method.signature()));
      }
    }
  }

  private void instantiate(String type) {
    if (!classes.isOwn(type) || !instantiated.add(type)) {
      return;
    }
    for (String ancestor : classes.ancestors(type)) {
      receivers.computeIfAbsent(ancestor, it -> new HashSet<>()).add(type);
      Stream.concat(called.getOrDefault(ancestor, Set.of()).stream(), callbacks(ancestor))
          .forEach(signature -> call(new MethodId(type, signature)));
    }
  }

  /** The JDK's code is not followed, so it may call any method of its own types. */
  private Stream<String> callbacks(String ancestor) {
    if (classes.isOwn(ancestor)) {
      return Stream.empty();
    }
    Optional<ClassCalls> known = classes.find(ancestor);
    if (known.isEmpty()) {
      findings.add(Finding.UNREADABLE);
    }
    return known.stream()
        .flatMap(type -> type.methods().entrySet().stream())
        .filter(method -> !method.getValue().is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE))
        .map(Map.Entry::getKey)
        .filter(signature -> !signature.startsWith("<"));
  }
}
