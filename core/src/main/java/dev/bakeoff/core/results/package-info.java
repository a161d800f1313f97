/**
 * What a check or a race found. Each record has the fields of its JSON, and what is unknown is
 * null. A later release may add components, so the constructors are not part of the API.
 */
@NullMarked
package dev.bakeoff.core.results;

import org.jspecify.annotations.NullMarked;
