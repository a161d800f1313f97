package dev.bakeoff.core.results;

/** A strategy that agreed with the reference on this many inputs. */
public record Passed(String problem, String strategy, String id, int inputs) {}
