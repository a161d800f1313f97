package dev.bakeoff.app.internal;

import dev.bakeoff.core.internal.mutation.SearchTime;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Does for a test's own JVM what {@link Cli#UNLIMITED_SEARCH} does for its children. */
final class UnlimitedSearchTime implements BeforeEachCallback, AfterEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    System.setProperty(SearchTime.UNLIMITED, "true");
  }

  @Override
  public void afterEach(ExtensionContext context) {
    System.clearProperty(SearchTime.UNLIMITED);
  }
}
