package dev.bakeoff.core.results;

/**
 * What a JMH profiler printed for one row.
 *
 * @param heat the title of the row's ranking
 */
public record Profile(String heat, String id, String profiler, String text) {}
