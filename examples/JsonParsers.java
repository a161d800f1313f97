//DEPS com.fasterxml.jackson.core:jackson-databind:2.22.1
//DEPS com.google.code.gson:gson:2.13.2

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.ToNumberPolicy;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Which parser, on your own files? bakeoff compare JsonParsers.java --input json */
public class JsonParsers implements ProblemProvider {
  // Both are told to read a whole number as a Long, so that their trees can be compared.
  static final ObjectMapper JACKSON =
      new ObjectMapper().enable(DeserializationFeature.USE_LONG_FOR_INTS);
  static final Gson GSON =
      new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE).create();

  @Override
  public Problem<String, Object> problem() {
    return Problem.<String, Object>named("json")
        .reference("jackson", text -> JACKSON.readValue(text, Object.class))
        .strategy("gson", text -> GSON.fromJson(text, Object.class))
        .build();
  }
}
