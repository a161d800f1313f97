package dev.bakeoff.core.results;

/** A strategy that was too slow at this size, and so left out there and at larger ones. */
public record Skipped(String problem, String workload, long size, String id, String detail) {}
