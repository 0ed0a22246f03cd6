package dev.pekoe.physics.internal;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.lights.ShadowShapes;
import dev.pekoe.motion.Interpolation;
import org.jspecify.annotations.Nullable;

/** Turns the fixtures of bodies into shapes that block light. */
public final class FixtureShadows {
  private final ShadowShapes shapes;

  /** The body in hand: its centre of mass and its angle, between two ticks. */
  private double x;

  private double y;
  private double angle;

  /** One for each number of corners, used again. */
  private final double[][] outlines = new double[32][];

  public FixtureShadows(ShadowShapes shapes) {
    this.shapes = shapes;
  }

  /**
   * Adds each body that has a tag, or with null every body, but for sensors and what is one-way.
   */
  public void cast(
      PhysicsWorld physics, Graphics graphics, @Nullable Class<? extends Component> tag) {
    physics.refreshForQuery();
    Interpolation between = graphics.interpolation();
    BodyList all = physics.bodies.all;
    for (int i = 0; i < all.size; i++) {
      Body body = all.items[i];
      Entity entity = body.index < 0 ? null : physics.world.entityAt(body.index);
      if (entity == null || body.isSensor() || (tag != null && !physics.world.has(entity, tag))) {
        continue;
      }
      between.locate(body.index, body.generation, body.x, body.y);
      angle = body.angle == 0 ? 0 : between.angle(body.index, body.generation, body.angle);
      x = between.x() + Body.cos(angle) * body.offsetX - Body.sin(angle) * body.offsetY;
      y = between.y() + Body.sin(angle) * body.offsetX + Body.cos(angle) * body.offsetY;
      for (Fixture fixture : body.fixtures) {
        if (!fixture.oneWay) {
          add(fixture);
        }
      }
    }
  }

  /** A rounded one is its edges moved out by the radius, with a circle at each corner. */
  private void add(Fixture fixture) {
    double[] corners = fixture.corners;
    double radius = fixture.radius;
    double[] outline = outline(4 * fixture.count);
    for (int at = 0; at < 4 * fixture.count; at += Fixture.STRIDE) {
      int next = at + Fixture.STRIDE == 4 * fixture.count ? 0 : at + Fixture.STRIDE;
      for (int axis = 0; axis < 2; axis++) {
        outline[at + axis] = corners[at + axis] + radius * corners[at + 2 + axis];
        outline[at + 2 + axis] = corners[next + axis] + radius * corners[at + 2 + axis];
      }
      if (radius > 0) {
        shapes.circle(
            x + Body.cos(angle) * corners[at] - Body.sin(angle) * corners[at + 1],
            y + Body.sin(angle) * corners[at] + Body.cos(angle) * corners[at + 1],
            radius);
      }
    }
    if (fixture.count > 1) {
      shapes.polygon(x, y, angle, outline);
    }
  }

  private double[] outline(int length) {
    int slot = (length >> 2) & (outlines.length - 1);
    if (outlines[slot] == null || outlines[slot].length != length) {
      outlines[slot] = new double[length];
    }
    return outlines[slot];
  }
}
