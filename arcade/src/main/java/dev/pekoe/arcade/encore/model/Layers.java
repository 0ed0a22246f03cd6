package dev.pekoe.arcade.encore.model;

import dev.pekoe.collision.CollisionLayers;

/** The bits of {@link CollisionLayers}. */
public final class Layers {
  /** What also blocks a turret's sight: walls and shut doors. */
  public static final int WALL = 1;

  /** What is only stood on: ledges and lifts. */
  public static final int LEDGE = 2;

  public static final int CRATE = 4;

  /** What is only touched. */
  public static final int PROP = 8;

  private static final int FIRST_TAKE = 16;
  private static final int TAKES = FIRST_TAKE * ((2 << Takes.MOST_ECHOES) - 1);

  private Layers() {}

  /** For a part of the room, which meets only what moves about in it. */
  public static CollisionLayers fixture(int layer) {
    return new CollisionLayers(layer, TAKES | CRATE);
  }

  public static CollisionLayers of(Performer performer) {
    return new CollisionLayers(FIRST_TAKE << performer.order(), CollisionLayers.ALL);
  }

  /** What can stand on a performer: crates and later takes, which so never hold an earlier one. */
  public static int heldUpBy(Performer performer) {
    return CRATE | (TAKES & -(FIRST_TAKE << (performer.order() + 1)));
  }
}
