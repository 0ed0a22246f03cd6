package dev.pekoe.arcade.elevenses.model;

/** What a {@link Part} is. Each fills a box of its width and height around its position. */
public enum Look {
  /** The trolley but for its wheels. The top of its box is the tray. See {@link Chassis}. */
  TROLLEY,
  WHEEL,
  /** From the floor to its top. */
  TABLE,

  SAUCER,
  CUP,
  TEAPOT,
  PLATE,
  JUG,
  /** One tier. */
  CAKE,
  CHERRY,
  /** Open at the top, with eggs in it. Draw it after them. */
  BOWL,
  EGG,
  GLASS,
  /** A silver tray between two rows of glasses. */
  SALVER,

  /** Of a rope bridge. A bridge's planks come from left to right. */
  PLANK,
  /** At each end of a rope bridge. It stops nothing. */
  POST,
  SEESAW,
  /** Under a seesaw, whose pivot is the middle of its top. It stops nothing. */
  TRESTLE,
  STEP,
  DOMINO,
  BALL,
  /** The disc. Its angle is that of its chain, which goes up to the hook. */
  GONG,
  /** What a gong hangs from. */
  HOOK,
  /** The floor of a dumb waiter. */
  LIFT,
  /** A ring, whose inside has the box's width. */
  LOOP,
  BELT,
  SPRINGBOARD,
  /** The box that a draught fills. Its mouth is the bottom edge. */
  DRAUGHT,
  SHELF,
  RAFT,
  /** From its foot to its light. */
  LAMP;

  /** Whether it is part of a load. */
  public boolean isCrockery() {
    return compareTo(SAUCER) >= 0 && compareTo(SALVER) <= 0;
  }

  /** Whether it is part of a contraption, and can meet any number of its own kind. */
  public boolean isLoose() {
    return this == DOMINO || this == BALL;
  }

  /** Whether it can move, so that each player of a race has their own. */
  public boolean moves() {
    return switch (this) {
      case TROLLEY, WHEEL, PLANK, SEESAW, DOMINO, BALL, GONG, LIFT, RAFT -> true;
      default -> isCrockery();
    };
  }
}
