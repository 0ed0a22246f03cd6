package dev.pekoe.web.internal.features;

import dev.pekoe.app.internal.shell.flow.Play;

/**
 * A part of the page that only some sites have. Each is a service, marked {@code InstalledBy}. A
 * development build has them all, so one must look whether any of the site's games wants it.
 */
public interface PageFeature {
  /** Is called once, before the page shows anything. */
  void install(PageParts page);

  /** Returns whether it has started a run, in place of the one that the address names. */
  default boolean arrive() {
    return false;
  }

  /** Is told of each run, before its first tick. */
  default void runStarted(Play play) {}

  /** Is told of each exception that stops a game. */
  default void failed(RuntimeException failure) {}
}
