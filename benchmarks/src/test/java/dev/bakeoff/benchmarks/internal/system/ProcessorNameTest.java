package dev.bakeoff.benchmarks.internal.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProcessorNameTest {
  @Test
  void isFoundInWhatEachSystemPrints() {
    assertThat(ProcessorName.parse("model\t: 85\nmodel name\t: AMD EPYC\nflags\t: fpu\n"))
        .contains("AMD EPYC");
    assertThat(ProcessorName.parse("BIOS Model name: none\nModel name:    Neoverse-N1\n"))
        .contains("Neoverse-N1");
    assertThat(ProcessorName.parse("machdep.cpu.brand_string: Apple M2")).contains("Apple M2");
    assertThat(
            ProcessorName.parse(
                "\r\nHKEY_LOCAL_MACHINE\\HARDWARE\r\n    ProcessorNameString    REG_SZ    Intel(R) Core(TM) i7  \r\n"))
        .contains("Intel(R) Core(TM) i7");
    assertThat(ProcessorName.parse("processor\t: 0\nCPU part\t: 0xd0c\n")).isEmpty();
  }
}
