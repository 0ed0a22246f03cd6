package dev.pekoe.lights;

import dev.pekoe.ecs.Component;

/**
 * A light at an entity's position, which a {@link Lighting} draws. Start from {@link #point} or
 * {@link #cone}.
 *
 * @param radius how far it reaches, in world units
 * @param color 0xRRGGBB
 * @param strength 1 gives its whole colour at the middle, more keeps that further out, and 0 is off
 * @param spread radians to either side of its direction. From π up, it shines all round
 * @param direction radians clockwise from the entity's {@code Rotation}, or else from the right
 * @param flicker from 0, which is steady, to 1, which wavers like a flame
 * @param shadows whether things block it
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
    if (!Double.isFinite(direction)) {
      throw new IllegalArgumentException("A light needs a finite direction, but has " + direction);
    }
    if (!(flicker >= 0 && flicker <= 1)) {
      throw new IllegalArgumentException("A light needs a flicker from 0 to 1, but has " + flicker);
    }
  }

  /** A steady light that shines all round, and casts shadows. */
  public static Light point(double radius, int color) {
    return cone(radius, color, Math.PI);
  }

  /** One that shines within {@code spread} radians to either side of where its entity faces. */
  public static Light cone(double radius, int color, double spread) {
    return new Light(radius, color, 1, spread, 0, 0, true);
  }

  /** This light with another reach. */
  public Light withRadius(double radius) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** This light, stronger or weaker. */
  public Light withStrength(double strength) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** This light, turned from where its entity faces. */
  public Light withDirection(double direction) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** This light, wavering by an amount from 0 to 1. Reduced motion keeps it steady. */
  public Light withFlicker(double flicker) {
    return new Light(radius, color, strength, spread, direction, flicker, shadows);
  }

  /** This light, shining through everything. */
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
