package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.collision.CollisionLayers;

/** What meets what. Each seat has layers of its own, so two players never touch. */
enum Layers {
  TROLLEY,
  CROCKERY,
  /** What is hinged or driven. It passes through the ground, and through its own kind. */
  RIGGING,
  LOOSE,
  GONG;

  static final CollisionLayers GROUND = new CollisionLayers(1, CollisionLayers.ALL);
  static final CollisionLayers NOTHING = new CollisionLayers(0, 0);

  CollisionLayers of(int seat) {
    int ground = GROUND.layers();
    int mask =
        switch (this) {
          case TROLLEY -> ground | CROCKERY.bit(seat) | RIGGING.bit(seat) | LOOSE.bit(seat);
          case CROCKERY -> CollisionLayers.ALL;
          case RIGGING -> TROLLEY.bit(seat) | CROCKERY.bit(seat) | LOOSE.bit(seat);
          case LOOSE -> CollisionLayers.ALL & ~GONG.bit(seat);
          case GONG -> CROCKERY.bit(seat);
        };
    return new CollisionLayers(bit(seat), mask & (ground | ownBits(seat)));
  }

  private int bit(int seat) {
    return 2 << (values().length * seat + ordinal());
  }

  private static int ownBits(int seat) {
    return ((1 << values().length) - 1) * TROLLEY.bit(seat);
  }
}
