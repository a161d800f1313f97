package dev.bakeoff.benchmarks.internal;

/** Marks a public method that only Bakeoff's own modules may call. The API check leaves it out. */
@java.lang.annotation.Target(java.lang.annotation.ElementType.METHOD)
public @interface Internal {}
