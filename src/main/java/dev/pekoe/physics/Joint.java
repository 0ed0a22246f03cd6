package dev.pekoe.physics;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Makes an entity a joint between two others. {@link Joints} spawns one from places in the world.
 * The same entity may have a {@link Motor}, a {@link JointLimit}, a {@link Spring} and {@link
 * Breakable}. It is despawned when either of its bodies is.
 *
 * @param kind what it lets the two do
 * @param a the first, or null for the world itself
 * @param b the second
 * @param anchorAx the x of where it holds the first, from that one's position and before rotation
 * @param anchorAy the y of that point
 * @param anchorBx the x of where it holds the second, likewise
 * @param anchorBy the y of that point
 * @param angle the second's rotation less the first's, at rest
 * @param axis for a slider or a wheel, the direction of travel as an angle that turns with the
 *     first
 * @param length for a rod or a rope, the distance between the anchors
 */
public record Joint(
    Kind kind,
    @Nullable Entity a,
    Entity b,
    double anchorAx,
    double anchorAy,
    double anchorBx,
    double anchorBy,
    double angle,
    double axis,
    double length)
    implements Component {
  /** What a joint lets its bodies do. */
  public enum Kind {
    /** They turn about one point. */
    HINGE,
    /** The second moves along a line, and does not turn. */
    SLIDER,
    /** They keep their distance. With a {@link Spring}, a motor or a limit, the rod can stretch. */
    ROD,
    /** They may come closer, but go no further apart. With a {@link Spring} the rope is elastic. */
    ROPE,
    /** They move as one. With a {@link Spring} the weld bends. */
    WELD,
    /** The second moves along a line on a spring, and turns freely or by a motor. */
    WHEEL,
    /** A point of the second is pulled softly to a place, as by a hand. */
    DRAG
  }

  /** A copy with another length, as for a winch. */
  public Joint withLength(double value) {
    return new Joint(kind, a, b, anchorAx, anchorAy, anchorBx, anchorBy, angle, axis, value);
  }
}
