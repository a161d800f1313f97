package dev.bakeoff.core.internal.check;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * An input as a report shows it. The text is made before any strategy can change the input.
 *
 * @param where "workload random at size 2", "record 7 of boards.txt"
 * @param record counted from 1, for an input from a file
 */
public record Origin(String text, String where, @Nullable InputSet set, @Nullable Integer record)
    implements Serializable {}
