package dev.bakeoff.benchmarks.internal.trace;

import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.objectweb.asm.ClassReader;

/**
 * The jar that names {@link TraceAgent} to a JVM. The agent's classes are on every child's class
 * path.
 */
public final class AgentJar {
  private AgentJar() {}

  /** Writes it into this folder, and returns the flags of a traced fork. */
  public static List<String> flags(Path folder) {
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", TraceAgent.class.getName());
    Path jar = folder.resolve("agent.jar");
    try {
      new JarOutputStream(Files.newOutputStream(jar), manifest).close();
      return List.of(
          "-javaagent:"
              + jar
              + "="
              + home(Instrumenter.class)
              + File.pathSeparator
              + home(ClassReader.class),
          "-XX:TieredStopAtLevel=1");
    } catch (IOException | URISyntaxException e) {
      throw new ToolFailure("cannot write " + jar, e);
    }
  }

  private static Path home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
