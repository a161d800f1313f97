package dev.bakeoff.benchmarks.internal.child.problem;

import dev.bakeoff.core.Strategy;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads a strategy that was given with {@code --entry}. Each has its own class loader, so all of
 * them may share a class name.
 */
public final class EntryLoader {
  private final Callable<Object> create;
  private final @Nullable PlainEntry plain;
  private @Nullable Strategy<Object, Object> instance;

  public EntryLoader(String classes, String problem) throws IOException {
    Path folder = Path.of(classes);
    var loader = new OwnClassesFirst(folder);
    if (UserClasses.implementations(Strategy.class, folder, loader).isEmpty()) {
      var own = new PlainEntry(UserClasses.implementations(Object.class, folder, loader), problem);
      plain = own;
      create = () -> own;
    } else {
      Class<?> type = UserClasses.soleImplementation(Strategy.class, folder, loader, "Solution");
      plain = null;
      create = () -> UserClasses.create(type);
    }
  }

  /**
   * Throws a {@link BadInputException} for a plain class that has no method for an input like this
   * one.
   */
  public void requireMethodFor(Supplier<Optional<?>> input) {
    if (plain != null) {
      input.get().map(Object::getClass).ifPresent(plain::choose);
    }
  }

  /** Runs the entry's initialisers the first time, so call it where they can be watched. */
  @SuppressWarnings("unchecked")
  public Strategy<Object, Object> strategy() throws Exception {
    if (instance == null) {
      instance = (Strategy<Object, Object>) create.call();
    }
    return instance;
  }

  /** A model answer on the class path must not stand in for an entry of the same name. */
  private static final class OwnClassesFirst extends URLClassLoader {
    OwnClassesFirst(Path folder) throws IOException {
      super(new URL[] {folder.toUri().toURL()}, EntryLoader.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
          return loaded;
        }
        boolean own = findResource(name.replace('.', '/') + ".class") != null;
        return own ? findClass(name) : super.loadClass(name, resolve);
      }
    }
  }
}
