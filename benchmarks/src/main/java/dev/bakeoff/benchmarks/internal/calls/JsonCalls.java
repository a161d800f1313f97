package dev.bakeoff.benchmarks.internal.calls;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads calls as JSON: for each, an array of its arguments. A sole argument may stand bare. Linked
 * lists and trees are arrays, as exercise sites write them.
 */
final class JsonCalls {
  private final List<RecordComponent> parameters;
  private final ObjectMapper mapper;

  JsonCalls(List<RecordComponent> parameters) {
    this.parameters = parameters;
    var nodes = new SimpleModule();
    nodes.setDeserializers(
        new SimpleDeserializers() {
          @Override
          public @Nullable JsonDeserializer<?> findBeanDeserializer(
              JavaType type, DeserializationConfig config, BeanDescription bean) {
            return NodeClass.of(type.getRawClass()).map(NodeDeserializer::new).orElse(null);
          }
        });
    this.mapper =
        new ObjectMapper()
            .registerModule(nodes)
            .setVisibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
  }

  List<List<@Nullable Object>> read(Path file) throws IOException {
    List<List<@Nullable Object>> calls = new ArrayList<>();
    int line = 1;
    try (JsonParser in = mapper.createParser(file.toFile())) {
      while (in.nextToken() != null) {
        line = in.currentTokenLocation().getLineNr();
        calls.add(arguments(nextValue(in), line));
      }
    } catch (JsonProcessingException e) {
      throw badLine(
          e.getLocation() == null ? line : e.getLocation().getLineNr(),
          "this is not JSON: " + e.getOriginalMessage().lines().findFirst().orElse(""));
    }
    return calls;
  }

  private List<@Nullable Object> arguments(TokenBuffer call, int line) throws IOException {
    List<TokenBuffer> items = new ArrayList<>();
    try (JsonParser in = call.asParserOnFirstToken()) {
      boolean isArray = in.isExpectedStartArrayToken();
      while (isArray && in.nextToken() != JsonToken.END_ARRAY) {
        items.add(nextValue(in));
      }
      if (!isArray || items.size() != parameters.size()) {
        if (parameters.size() == 1) {
          return bind(List.of(call), line);
        }
        throw badLine(line, "it has " + Words.count(isArray ? items.size() : 1, "value"));
      }
    }
    try {
      return bind(items, line);
    } catch (BadInputException asWrapped) {
      try {
        if (parameters.size() == 1) {
          return bind(List.of(call), line);
        }
      } catch (BadInputException asBare) {
        // The first reading is the one that the message describes.
      }
      throw asWrapped;
    }
  }

  private List<@Nullable Object> bind(List<TokenBuffer> values, int line) throws IOException {
    List<@Nullable Object> arguments = new ArrayList<>();
    for (RecordComponent parameter : parameters) {
      try (JsonParser in = values.get(arguments.size()).asParser(mapper)) {
        arguments.add(mapper.readValue(in, mapper.constructType(parameter.getGenericType())));
      } catch (JsonProcessingException e) {
        String path =
            e instanceof JsonMappingException at
                ? at.getPath().stream()
                    .map(p -> p.getIndex() < 0 ? "." + p.getFieldName() : "[" + p.getIndex() + "]")
                    .collect(Collectors.joining())
                : "";
        // What follows in brackets is advice on setting Jackson up.
        throw badLine(
            line,
            parameter.getName() + path + ": " + e.getOriginalMessage().split(" \\(|\n", 2)[0]);
      } catch (IllegalArgumentException e) {
        throw badLine(line, parameter.getName() + ": " + e.getMessage());
      }
    }
    return arguments;
  }

  /** Kept as tokens, which lose no digit and can be bound twice. */
  private static TokenBuffer nextValue(JsonParser in) throws IOException {
    var value = new TokenBuffer(in);
    value.copyCurrentStructure(in);
    return value;
  }

  private BadInputException badLine(int line, String cause) {
    return new BadInputException(
        "line %d: %s. Each line is a JSON array of one call's arguments: [%s]"
            .formatted(
                line,
                cause,
                parameters.stream()
                    .map(RecordComponent::getName)
                    .collect(Collectors.joining(", "))));
  }

  private static final class NodeDeserializer extends JsonDeserializer<Object> {
    private final NodeClass node;

    NodeDeserializer(NodeClass node) {
      this.node = node;
    }

    @Override
    public @Nullable Object deserialize(JsonParser in, DeserializationContext context)
        throws IOException {
      Class<?> boxed = MethodType.methodType(node.value().getType()).wrap().returnType();
      List<?> values =
          context.readValue(
              in, context.getTypeFactory().constructCollectionType(List.class, boxed));
      return node.isTree() ? node.levelOrder(values) : node.chain(values);
    }
  }
}
