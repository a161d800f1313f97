package dev.bakeoff.benchmarks.internal.child.sampling;

import dev.bakeoff.benchmarks.internal.wire.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Flight Recorder in a fork, and its samples of the calls that JMH times. */
public final class FlightRecording {
  private static final Duration PERIOD = Duration.ofMillis(1);
  private static final String ALLOCATION = "jdk.ObjectAllocationSample";
  private static final String PAUSE = "jdk.GCPhasePause";
  private static final String HEAP = "jdk.GCHeapSummary";
  private static final String IN_JAVA = "jdk.ExecutionSample";
  private static final String IN_NATIVE = "jdk.NativeMethodSample";

  /** Marks a method that javac adds, and places on the line of its class. */
  private static final int BRIDGE = 0x40;

  private final Recording recording = new Recording();
  private final long began;

  public FlightRecording() {
    List.of(IN_JAVA, IN_NATIVE)
        .forEach(name -> recording.enable(name).withPeriod(PERIOD).withStackTrace());
    recording.enable(ALLOCATION).with("throttle", "2000/s").withStackTrace();
    recording.enable(PAUSE).withoutThreshold();
    recording.enable(HEAP);
    recording.start();
    began = System.nanoTime();
  }

  public void discard() {
    recording.close();
  }

  public Event.Sampled stop() throws IOException {
    double nanos = (double) (System.nanoTime() - began);
    recording.stop();
    Path file = Files.createTempFile("bakeoff-", ".jfr");
    try (recording) {
      recording.dump(file);
      return read(RecordingFile.readAllEvents(file), nanos);
    } finally {
      Files.delete(file);
    }
  }

  private static Event.Sampled read(List<RecordedEvent> events, double nanos) {
    var stacks = new StackCounts();
    Map<String, Long> bytes = new HashMap<>();
    Set<Long> allocators = new HashSet<>();
    double paused = 0;
    double growing = 0;

    long samples = 0;
    Set<Long> workers = new HashSet<>();
    var nativeTurns = new NativeRotation();
    events.sort(Comparator.comparing(RecordedEvent::getStartTime));
    Set<Integer> grewTheHeap = collectionsThatGrewTheHeap(events);
    for (RecordedEvent event : events) {
      String kind = event.getEventType().getName();
      if (kind.equals(PAUSE)) {
        paused += (double) event.getDuration().toNanos();
        growing +=
            grewTheHeap.contains(event.getInt("gcId")) ? (double) event.getDuration().toNanos() : 0;
      } else if (kind.equals(ALLOCATION)) {
        // A thread's first sample stands for all that it allocated before the recording.
        if (event.getThread() != null
            && !allocators.add(event.getThread().getId())
            && StackCounts.inCall(frames(event), isTruncated(event)).isPresent()) {
          bytes.merge(event.getClass("objectClass").getName(), event.getLong("weight"), Long::sum);
        }
      } else if (kind.equals(IN_JAVA) || kind.equals(IN_NATIVE)) {
        List<Event.Frame> frames = frames(event);
        boolean worker = frames.stream().anyMatch(frame -> frame.method().endsWith("_jmhStub"));
        int periods =
            kind.equals(IN_NATIVE)
                ? nativeTurns.periodsSince(event.getThread("sampledThread").getId())
                : 1;
        // Any other thread that is in native code is only waiting there.
        if (worker || kind.equals(IN_JAVA)) {
          stacks.add(frames, isTruncated(event), periods);
          samples += periods;
        }
        if (worker) {
          workers.add(event.getThread("sampledThread").getId());
        }
      }
    }
    double sampled =
        (double) (samples * PERIOD.toNanos())
            / Math.max(1, nanos - paused)
            / Math.max(1, workers.size());
    return new Event.Sampled(
        stacks.counts,
        bytes,
        Math.min(1, (paused - growing) / Math.max(1, nanos - growing)),
        Math.min(1, sampled));
  }

  /** Touching new memory can take seconds, and is done once: a race leaves those turns out too. */
  private static Set<Integer> collectionsThatGrewTheHeap(List<RecordedEvent> inOrder) {
    Map<Integer, Long> before = new HashMap<>();
    Set<Integer> grew = new HashSet<>();
    for (RecordedEvent event : inOrder) {
      if (event.getEventType().getName().equals(HEAP)) {
        long committed = event.getLong("heapSpace.committedSize");
        if (committed > before.computeIfAbsent(event.getInt("gcId"), id -> committed)) {
          grew.add(event.getInt("gcId"));
        }
      }
    }
    return grew;
  }

  private static boolean isTruncated(RecordedEvent event) {
    return event.getStackTrace() != null && event.getStackTrace().isTruncated();
  }

  private static List<Event.Frame> frames(RecordedEvent event) {
    return event.getStackTrace() == null
        ? List.of()
        : event.getStackTrace().getFrames().stream()
            .filter(frame -> (frame.getMethod().getModifiers() & BRIDGE) == 0)
            .map(
                frame ->
                    new Event.Frame(
                        frame.getMethod().getType().getName(),
                        frame.getMethod().getName(),
                        Math.max(0, frame.getLineNumber())))
            .toList();
  }
}
