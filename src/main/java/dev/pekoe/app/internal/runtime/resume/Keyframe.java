package dev.pekoe.app.internal.runtime.resume;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.input.internal.TapeMark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run as it stood just before one of its ticks. */
final class Keyframe {
  final Snapshot snapshot;
  final TapeMark mark;

  /** What the page had noted of the run by then. */
  final Notes notes;

  /** Whether it is stored with the moments of its rewind buffer. */
  final boolean withRewind;

  /**
   * What a run leaves outside its world.
   *
   * @param pointerRead whether the game had read the pointer
   * @param assisted whether the game had said that the player was helped
   * @param excerpt the last one that the game emitted, if any
   * @param clips what was kept for the highlight
   */
  record Notes(
      boolean pointerRead,
      boolean assisted,
      @Nullable Excerpt excerpt,
      List<HighlightRecorder.Clip> clips) {}

  Keyframe(Snapshot snapshot, TapeMark mark, Notes notes, boolean withRewind) {
    this.withRewind = withRewind;
    this.snapshot = snapshot;
    this.mark = mark;
    this.notes = notes;
  }

  int tick() {
    return snapshot.tick();
  }
}
