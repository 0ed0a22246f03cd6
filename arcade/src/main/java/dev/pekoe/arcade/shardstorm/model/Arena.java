package dev.pekoe.arcade.shardstorm.model;

import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The place. Lengths are world units, and speeds are units a second. */
public final class Arena {
  public static final double WIDTH = 1920;
  public static final double HEIGHT = 1080;
  public static final Position CENTRE = new Position(WIDTH / 2, HEIGHT / 2);

  private Arena() {}

  /** How far along a ray the wall is. */
  public static double toWall(Position from, Velocity unit) {
    double roomAcross = unit.dx() > 0 ? WIDTH - from.x() : from.x();
    double roomDown = unit.dy() > 0 ? HEIGHT - from.y() : from.y();
    double across = roomAcross / Math.max(1e-9, Math.abs(unit.dx()));
    double down = roomDown / Math.max(1e-9, Math.abs(unit.dy()));
    return Math.max(0, Math.min(across, down));
  }

  /** How far inside the nearest wall a place is. Negative outside. */
  public static double depth(Position at) {
    return Math.min(Math.min(at.x(), WIDTH - at.x()), Math.min(at.y(), HEIGHT - at.y()));
  }
}
