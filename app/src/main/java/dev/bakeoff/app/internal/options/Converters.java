package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.core.BadInputException;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Lets picocli read {@link Quantities}, and name the option that has a bad one. */
public final class Converters {
  private Converters() {}

  public static Duration duration(String text) {
    return read(Quantities::duration, text);
  }

  public static final class Percentage implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return read(Quantities::percentage, text);
    }
  }

  public static final class Bytes implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return read(Quantities::bytes, text);
    }
  }

  private static <T> T read(Function<String, T> reader, String text) {
    try {
      return reader.apply(text);
    } catch (BadInputException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
