package dev.bakeoff.benchmarks.internal.record;

import com.esotericsoftware.kryo.io.KryoBufferOverflowException;
import dev.bakeoff.benchmarks.internal.calls.Recording;
import dev.bakeoff.benchmarks.internal.calls.ValueSerializer;
import dev.bakeoff.benchmarks.internal.trace.Probes;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Keeps a sample of one JVM's calls: those with the lowest hashes. That is a uniform sample of the
 * distinct calls, and the samples of several JVMs merge into one of all their calls. Nothing that
 * goes wrong in here reaches the program.
 */
final class CallSampler implements Consumer<Object[]> {
  /** Calls are let pass while sampling has taken over this, and this share of the time since. */
  private static final long FREE_NANOS = 3_000_000_000L;

  private static final double TIME_SHARE = 0.2;
  private static final int MAX_NOTED_FAILURES = 10_000;

  private final RecordingFolder folder;
  private final Instrumentation jvm;
  private final long start = System.nanoTime();
  private final AtomicLong spentNanos = new AtomicLong();
  private final AtomicLong failures = new AtomicLong();
  private static final ThreadLocal<ValueSerializer> SERIALIZERS = new ThreadLocal<>();

  /** Writing a call may lead to another, as when the method is a key's hashCode. */
  private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();

  private final NavigableMap<Long, Integer> bytesByHash = new TreeMap<>();
  private long bytes;
  private volatile boolean hasSkipped;

  CallSampler(RecordingFolder folder, Instrumentation jvm) {
    this.folder = folder;
    this.jvm = jvm;
  }

  @Override
  public void accept(Object[] call) {
    long now = System.nanoTime();
    if ((double) (spentNanos.get() - FREE_NANOS) > TIME_SHARE * (double) (now - start)) {
      if (!hasSkipped) {
        hasSkipped = true;
        folder.noteSkipping();
      }
    } else if (BUSY.get() == null) {
      BUSY.set(true);
      try {
        sample(call);
      } catch (Throwable e) {
        SERIALIZERS.remove(); // It may have stopped half way.
        if (failures.incrementAndGet() <= MAX_NOTED_FAILURES) {
          folder.noteFailure(cause(e));
        }
      } finally {
        BUSY.remove();
        spentNanos.addAndGet(System.nanoTime() - now);
      }
    }
  }

  private void sample(Object[] call) throws IOException {
    if (isRecursive()) {
      return;
    } else if (SERIALIZERS.get() == null) {
      SERIALIZERS.set(new ValueSerializer(getClass().getClassLoader(), this::open));
    }
    byte[] written = SERIALIZERS.get().write(call, Recording.MAX_CALL_BYTES);
    var first = new CRC32();
    var second = new CRC32C();
    first.update(written);
    second.update(written);
    keep(new SplittableRandom(first.getValue() << 32 | second.getValue()).nextLong(), written);
  }

  /** What a method asks of itself is its own way of working, which a rival need not share. */
  private static boolean isRecursive() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            stack -> {
              Iterator<StackWalker.StackFrame> frames =
                  stack
                      .dropWhile(frame -> frame.getDeclaringClass() != Probes.class)
                      .skip(1)
                      .iterator();
              StackWalker.StackFrame own = frames.next();
              while (frames.hasNext()) {
                StackWalker.StackFrame caller = frames.next();
                if (caller.getDeclaringClass() == own.getDeclaringClass()
                    && caller.getMethodName().equals(own.getMethodName())
                    && caller.getDescriptor().equals(own.getDescriptor())) {
                  return true;
                }
              }
              return false;
            });
  }

  /** To the agent alone, so the program can do no more than before. */
  private void open(Class<?> type) {
    Map<String, Set<Module>> opens = Map.of(type.getPackageName(), Set.of(getClass().getModule()));
    jvm.redefineModule(type.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
  }

  private synchronized void keep(long hash, byte[] call) throws IOException {
    if (bytesByHash.putIfAbsent(hash, call.length) != null) {
      return;
    }
    bytes += call.length;
    while (bytesByHash.size() > Recording.MAX_CALLS || bytes > Recording.MAX_BYTES) {
      Map.Entry<Long, Integer> highest = bytesByHash.pollLastEntry();
      bytes -= highest.getValue();
      if (highest.getKey() == hash) {
        return;
      }
      folder.remove(highest.getKey());
    }
    folder.add(hash, call);
  }

  /** In words that follow "it". */
  private static String cause(Throwable thrown) {
    if (thrown instanceof ValueSerializer.Refused) {
      return String.valueOf(thrown.getMessage());
    } else if (thrown instanceof KryoBufferOverflowException) {
      return "is larger than " + (Recording.MAX_CALL_BYTES >> 20) + " MiB";
    } else if (thrown instanceof StackOverflowError) {
      return "is nested too deeply";
    }
    return thrown instanceof ConcurrentModificationException
        ? "was being changed by another thread"
        : "led to " + thrown;
  }
}
