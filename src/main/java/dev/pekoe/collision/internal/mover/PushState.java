package dev.pekoe.collision.internal.mover;

import org.jspecify.annotations.Nullable;

/** What {@link PushChains} knows of one body, for one tick. */
final class PushState {
  /** The least cosine between two directions that count as the same way. */
  private static final double SAME_WAY = 0.01;

  /** The body that last went into it. */
  @Nullable Body pusher;

  /** Whether its last move went into others, and whether it was being eased out of a crush. */
  boolean pushing;

  boolean easing;

  /** Whether it has been found to have no room ahead. */
  boolean jammed;

  int retries;

  /** The furthest from its own start, along either axis, that a body that it has pushed starts. */
  double furthestPushed;

  /** The count of {@link PushRelays} after its last move, or 0 if it has passed on no push. */
  int relayedAt;

  /** The way to the jam ahead, and how far along that it got while the row gave way. */
  double jamX;

  double jamY;
  private double reached;

  /** The way that a kinematic solid drove it in its last move, directly or through others. */
  private double driveX;

  private double driveY;

  void clear() {
    beginMove();
    pusher = null;
    jammed = false;
    retries = 0;
    furthestPushed = 0;
    relayedAt = 0;
    jamX = 0;
    jamY = 0;
    reached = 0;
  }

  void beginMove() {
    pushing = false;
    easing = false;
    driveX = 0;
    driveY = 0;
  }

  void notePushed(double offsetX, double offsetY) {
    furthestPushed = Math.max(furthestPushed, Math.max(Math.abs(offsetX), Math.abs(offsetY)));
  }

  void drive(double wayX, double wayY) {
    driveX = wayX == 0 ? driveX : wayX;
    driveY = wayY == 0 ? driveY : wayY;
  }

  boolean isDriven(double wayX, double wayY) {
    return driveX * wayX + driveY * wayY > SAME_WAY;
  }

  void jam(double wayX, double wayY, double gone) {
    jammed = true;
    jamX = wayX;
    jamY = wayY;
    reached = gone;
  }

  /**
   * How far a step falls short of the jam. Once its pusher crushes it, the body must close that gap
   * itself.
   */
  double shortfall(double stepX, double stepY) {
    return reached - (stepX * jamX + stepY * jamY);
  }
}
