package dev.pekoe.app.internal.runtime.net;

import java.util.ArrayList;
import java.util.List;

/**
 * Lets each sound and effect through once, however often its tick runs.
 *
 * <p>After a rollback, a sound or effect is skipped if an undone tick already played one of its
 * kind, even a few ticks apart. Those of undone ticks wait as spares until they are matched. Any
 * other, such as the other player's shot, is played a little late.
 */
final class CueFilter {
  /** How long after its tick is confirmed a spare can still stand for a cue. */
  private static final int GRACE_TICKS = 3;

  private record Cue(int kind, int tick) {}

  private final List<Cue> shown = new ArrayList<>();
  private final List<Cue> spares = new ArrayList<>();

  boolean admits(int kind, int tick) {
    shown.add(new Cue(kind, tick));
    for (int i = spares.size() - 1; i >= 0; i--) {
      if (spares.get(i).kind() == kind) {
        spares.remove(i);
        return false;
      }
    }
    return true;
  }

  /** The spares end with the earliest, which is the first to be looked for. */
  void undoAfter(int tick) {
    while (!shown.isEmpty() && shown.get(shown.size() - 1).tick() > tick) {
      spares.add(shown.remove(shown.size() - 1));
    }
  }

  void confirm(int tick) {
    shown.removeIf(cue -> cue.tick() <= tick);
    spares.removeIf(cue -> cue.tick() <= tick - GRACE_TICKS);
  }
}
