package dev.bakeoff.benchmarks.internal.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmTest {
  @ParameterizedTest
  @CsvSource({
    "-Xmx64m, -Xms65536k -Xmx65536k",
    "-Xms64m, -Xmx204800k",
    "-Xms1G, -Xmx1048576k",
    "-XX:InitialHeapSize=536870912, -Xmx524288k",
    "-Xmx1g -Xms64m -XX:MaxHeapSize=128m, -Xmx131072k",
  })
  void theHeapFitsAroundTheUsersArguments(String given, String ours) {
    List<String> args = List.of(given.split(" "));
    assertThat(String.join(" ", HeapFlags.flags(args, HeapFlags.bytes(args, 200 << 20))))
        .isEqualTo(ours + " -XX:+AlwaysPreTouch");
  }

  @Test
  void whereTheUserSizesNothingTheYoungGenerationStartsLarge() {
    assertThat(HeapFlags.flags(List.of("-XX:+UseG1GC"), 200 << 20))
        .containsExactly(
            "-Xms204800k", "-Xmx204800k", "-XX:+AlwaysPreTouch", "-XX:NewSize=67108864");
    assertThat(HeapFlags.flags(List.of("-XX:NewRatio=8"), 200 << 20)).hasSize(3);
  }

  @Test
  void onlyHotSpotIsTimed() {
    Function<String, Jvm> named =
        vm -> new Jvm(Path.of("java"), null, "17", "17", 17, vm, List.of(), Map.of(), null);
    named.apply("OpenJDK 64-Bit Server VM").requireHotSpot();
    named.apply("Java HotSpot(TM) 64-Bit Server VM").requireHotSpot();
    assertThatThrownBy(named.apply("Eclipse OpenJ9 VM")::requireHotSpot)
        .hasMessageContaining("cannot time code on Eclipse OpenJ9 VM");
  }
}
