package dev.pekoe.web.internal.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a picture that stands still needs drawing again, by what it was last drawn from.
 */
final class Redraws {
  private @Nullable List<?> drawnFrom;

  /** Something has changed that no caller lists, such as the theme or the labels of keys. */
  void request() {
    drawnFrom = null;
  }

  /** Takes all that the picture depends on. If this returns true, the caller must draw. */
  boolean isDue(List<?> sources) {
    boolean due = !sources.equals(drawnFrom);
    drawnFrom = sources;
    return due;
  }
}
