package dev.bakeoff.benchmarks.internal.child.methods;

import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes types as the source of a class in this package can name them. */
record SourceTypes(String home) {
  private static final Set<Class<?>> IMMUTABLE =
      Set.of(String.class, BigInteger.class, BigDecimal.class);

  boolean sees(Class<?> type) {
    if (type.isArray()) {
      return sees(type.componentType());
    }
    return type.isPrimitive()
        || (type.getCanonicalName() != null
            && allows(type.getModifiers(), type)
            && (home.isEmpty() || !type.getPackageName().isEmpty())
            && (type.getEnclosingClass() == null || sees(type.getEnclosingClass())));
  }

  boolean sees(Member member) {
    return allows(member.getModifiers(), member.getDeclaringClass());
  }

  private boolean allows(int modifiers, Class<?> owner) {
    return Modifier.isPublic(modifiers)
        || (!Modifier.isPrivate(modifiers) && owner.getPackageName().equals(home));
  }

  MethodFacts.Slot slot(Type type, @Nullable String example) {
    Class<?> raw = erasure(type);
    String source = source(type);
    return new MethodFacts.Slot(
        full(type),
        source,
        source(raw),
        source.equals(type.getTypeName().replace('$', '.')),
        raw.isPrimitive(),
        !(MethodType.methodType(raw).unwrap().returnType().isPrimitive()
            || raw.isEnum()
            || IMMUTABLE.contains(raw)),
        example);
  }

  /** A type variable is written as its bound, so that its name makes no difference. */
  private static String full(Type type) {
    return text(type, Class::getTypeName);
  }

  String source(Type type) {
    Class<?> raw = erasure(type);
    String whole = text(type, part -> sees(part) ? part.getCanonicalName() : "?");
    return !whole.contains("?") ? whole : sees(raw) ? raw.getCanonicalName() : "java.lang.Object";
  }

  private static String text(Type type, Function<Class<?>, String> name) {
    if (type instanceof ParameterizedType generic) {
      return name.apply(erasure(type))
          + Stream.of(generic.getActualTypeArguments())
              .map(argument -> text(argument, name))
              .collect(Collectors.joining(", ", "<", ">"));
    } else if (type instanceof GenericArrayType array) {
      return text(array.getGenericComponentType(), name) + "[]";
    }
    return type instanceof WildcardType wildcard
        ? text(bound(wildcard), name)
        : name.apply(erasure(type));
  }

  static Type bound(WildcardType wildcard) {
    Type[] lower = wildcard.getLowerBounds();
    return lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0];
  }

  static Class<?> erasure(Type type) {
    if (type instanceof ParameterizedType generic) {
      return (Class<?>) generic.getRawType();
    } else if (type instanceof GenericArrayType array) {
      return erasure(array.getGenericComponentType()).arrayType();
    } else if (type instanceof TypeVariable<?> variable) {
      return erasure(variable.getBounds()[0]);
    }
    return type instanceof WildcardType wildcard ? erasure(bound(wildcard)) : (Class<?>) type;
  }
}
