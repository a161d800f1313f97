package dev.bakeoff.core.internal.run;

import dev.bakeoff.core.results.Coverage;
import java.util.List;

/** A strategy's coverage, with the source around the lines that were missed. */
public record SourceCoverage(Coverage coverage, List<SourceProfile.Excerpt> excerpts) {}
