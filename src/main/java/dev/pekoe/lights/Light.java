package dev.pekoe.lights;

import dev.pekoe.ecs.Component;

/**
 * A light at an entity's position, which a {@link Lighting} draws. Create one with {@link #point}
 * or {@link #cone}.
 *
 * @param radius how far it reaches, in world units
 * @param color its colour, as {@code 0xRRGGBB}
 * @param strength at 1, only the centre has the full colour. A higher value keeps the full colour
 *     further out, and 0 turns the light off
 * @param spread the angle on either side of its direction, in radians. At π or more, it shines in
 *     all directions
 * @param direction the angle in radians, clockwise from the entity's {@code Rotation}, or from the
 *     right if it has none
 * @param flicker from 0 for a steady light to 1 for a flame
 * @param shadows whether it casts shadows
 */
public record Light(
    double radius,
    int color,
    double strength,
    double spread,
    double direction,
    double flicker,
    boolean shadows)
    implements Component {
  /** Throws if a number is out of its range. */
  public Light {
    require(radius, "radius");
    require(strength, "strength");
    require(spread, "spread");
    if (spread > 2 * Math.PI) {
      throw new IllegalArgumentException(
          "A light's spread is in radians, but is "
              + spread
              + ". Convert degrees with Math.toRadians.");
    }
    if (!Double.isFinite(direction)) {
      throw new IllegalArgumentException("A light needs a finite direction, but has " + direction);
    }
    if (!(flicker >= 0 && flicker <= 1)) {
      throw new IllegalArgumentException("A light needs a flicker from 0 to 1, but has " + flicker);
    }
  }

  /** A steady light that shines in all directions and casts shadows. */
  public static Light point(double radius, int color) {
    return cone(radius, color, Math.PI);
  }

  /**
   * A light that shines within {@code spread} radians on either side of the direction in which its
   * entity faces.
   */
  public static Light cone(double radius, int color, double spread) {
    return new Light(radius, color, 1, spread, 0, 0, true);
  }

  /** Returns a copy with another radius. */
  public Light withRadius(double radius) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** Returns a copy with another strength. The default is 1. */
  public Light withStrength(double strength) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** Returns a copy that is turned by this angle from the direction in which its entity faces. */
  public Light withDirection(double direction) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /**
   * Returns a copy that flickers by an amount from 0 to 1. It stays steady if the player has turned
   * on reduced motion.
   */
  public Light withFlicker(double flicker) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** Returns a copy that shines through everything. */
  public Light withoutShadows() {
    return new Light(radius, color, strength, spread, direction, flicker, false);
  }

  private static void require(double value, String name) {
    if (!(value >= 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(
          "A light needs a finite " + name + " of 0 or more, but has " + value);
    }
  }
}
