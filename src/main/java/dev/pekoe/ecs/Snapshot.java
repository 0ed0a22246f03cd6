package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.math.Internal;

/** An unchanging copy of all of one world's state. It lives in memory only. */
public final class Snapshot {
  final WorldCopy copy;

  Snapshot(World world) {
    copy = new WorldCopy(world, false);
  }

  /** The tick that the world was on. */
  public int tick() {
    return copy.tick;
  }

  /** The copy itself, which knows its size. */
  @Internal("history, in app, counts the memory that it holds")
  public Restorable.Saved contents() {
    return copy;
  }
}
