package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.core.internal.check.builds.Observation;
import dev.bakeoff.core.internal.check.builds.Side;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A baseline that many variants are held against. It works out each digest only once. */
final class RememberingSide implements Side, AutoCloseable {
  private final SideJvm jvm;

  /** By a query without its range, and then by the first input of each batch. */
  private final Map<Query, NavigableMap<Integer, Batch>> batches = new HashMap<>();

  RememberingSide(SideJvm jvm) {
    this.jvm = jvm;
  }

  @Override
  public Batch answer(Query query) {
    if (query.detailed()) {
      return jvm.answer(query);
    }
    NavigableMap<Integer, Batch> known =
        batches.computeIfAbsent(query.between(0, 0), any -> new TreeMap<>());
    Map.Entry<Integer, Batch> before = known.floorEntry(query.from());
    if (before == null || before.getValue().next() <= query.from()) {
      Batch batch = jvm.answer(query);
      known.put(query.from(), batch);
      return batch;
    }
    Batch whole = before.getValue();
    List<Observation> rest =
        whole.observations().stream().filter(one -> one.number() >= query.from()).toList();
    List<Observation> wanted = rest.stream().filter(one -> one.number() < query.to()).toList();
    return wanted.size() < rest.size()
        ? new Batch(wanted, query.to(), null)
        : new Batch(wanted, whole.next(), whole.fault());
  }

  @Override
  public List<Comparison> compare(List<Pair> pairs) {
    return jvm.compare(pairs);
  }

  @Override
  public void close() {
    jvm.close();
  }
}
