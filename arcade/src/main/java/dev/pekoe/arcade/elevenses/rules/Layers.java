package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.collision.CollisionLayers;

/** What meets what. Each seat has layers of its own, so two players never touch. */
enum Layers {
  TROLLEY,
  CROCKERY,
  /** What is hinged or driven. It passes through the ground, and through its own kind. */
  RIGGING,
  DOMINO,
  BALL,
  GONG;

  static final CollisionLayers GROUND = new CollisionLayers(1, CollisionLayers.ALL);

  /** Balls roll under it. */
  static final CollisionLayers TABLE = new CollisionLayers(2, CollisionLayers.ALL);

  static final CollisionLayers NOTHING = new CollisionLayers(0, 0);

  CollisionLayers of(int seat) {
    int floor = GROUND.layers() | TABLE.layers();
    int mask =
        switch (this) {
          case TROLLEY -> floor | bits(seat, CROCKERY, RIGGING, DOMINO, BALL);
          case CROCKERY -> floor | bits(seat, values());
          case RIGGING -> bits(seat, TROLLEY, CROCKERY, BALL);
          case DOMINO -> bits(seat, TROLLEY, CROCKERY, DOMINO, BALL);
          case BALL -> GROUND.layers() | bits(seat, TROLLEY, CROCKERY, RIGGING, DOMINO, BALL);
          case GONG -> bits(seat, CROCKERY);
        };
    return new CollisionLayers(bits(seat, this), mask);
  }

  private static int bits(int seat, Layers... layers) {
    int bits = 0;
    for (Layers layer : layers) {
      bits |= 4 << (values().length * seat + layer.ordinal());
    }
    return bits;
  }
}
