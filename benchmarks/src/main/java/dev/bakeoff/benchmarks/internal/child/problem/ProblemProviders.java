package dev.bakeoff.benchmarks.internal.child.problem;

import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds and creates the user's problems. */
public final class ProblemProviders {
  private ProblemProviders() {}

  public static ProblemDefinition load(String provider, UserCodeMonitor monitor) {
    return monitor.runProblemCode(
        provider,
        () ->
            ((ProblemProvider) UserClasses.create(Class.forName(provider))).problem().definition());
  }

  public static List<ProblemOutline> describe(Job.Describe job, UserCodeMonitor monitor)
      throws IOException {
    String name = job.name();
    if (name == null) {
      return registered(monitor, new ArrayList<>());
    }
    Class<?> provider = job.classes() == null ? byClassName(name) : inFolder(name, job.classes());
    if (provider != null) {
      return List.of(ProblemOutline.of(provider, load(provider.getName(), monitor)));
    }
    List<String> broken = new ArrayList<>();
    List<ProblemOutline> all = registered(monitor, broken);
    try {
      return List.of(Names.find("problem", name, all, ProblemOutline::name));
    } catch (BadInputException e) {
      broken.add(
          0,
          e.getMessage()
              + ", or give a .java file, a jar, or a folder as ./NAME, or a method as CLASS::NAME");
      throw new BadInputException(String.join("\n", broken));
    }
  }

  /** One provider that is broken must not hide the others. */
  private static List<ProblemOutline> registered(UserCodeMonitor monitor, List<String> broken) {
    List<ProblemOutline> outlines = new ArrayList<>();
    Iterator<ServiceLoader.Provider<ProblemProvider>> providers =
        ServiceLoader.load(ProblemProvider.class).stream().iterator();
    try {
      while (providers.hasNext()) {
        Class<?> type = providers.next().type();
        try {
          outlines.add(ProblemOutline.of(type, load(type.getName(), monitor)));
        } catch (BadInputException e) {
          broken.add(String.valueOf(e.getMessage()));
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new BadInputException("a provider on the class path cannot be loaded: " + e);
    }
    return outlines;
  }

  private static @Nullable Class<?> byClassName(String name) {
    try {
      Class<?> type = Class.forName(name, false, ProblemProviders.class.getClassLoader());
      return ProblemProvider.class.isAssignableFrom(type) ? type : null;
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      return null;
    }
  }

  private static Class<?> inFolder(String file, String classes) throws IOException {
    String stem = Path.of(file).getFileName().toString().replaceAll("\\.java$", "");
    try {
      return UserClasses.soleImplementation(
          ProblemProvider.class, Path.of(classes), ProblemProviders.class.getClassLoader(), stem);
    } catch (BadInputException e) {
      throw new BadInputException(file + " " + e.getMessage());
    }
  }
}
