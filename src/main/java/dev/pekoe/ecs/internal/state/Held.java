package dev.pekoe.ecs.internal.state;

import java.util.List;

/** Something that history keeps in memory, and counts once however many snapshots share it. */
public interface Held {
  /** About how much memory it takes, without what is {@link #shared}. */
  double bytes();

  /** What it keeps alive that others may keep too. */
  default List<? extends Held> shared() {
    return List.of();
  }
}
