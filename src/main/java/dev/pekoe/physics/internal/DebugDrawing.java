package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joint;

/** Draws what physics sees, for the inspector and for games that have no art yet. */
public final class DebugDrawing {
  private static final int AWAKE = 0xffb454;
  private static final int ASLEEP = 0x8a93a8;
  private static final int SOLID = 0x2fd980;
  private static final int SENSOR = 0x6c8cff;
  private static final int JOINT = 0x4de1ff;
  private static final int CONTACT = 0xff4d79;

  private final PhysicsWorld physics;
  private final Graphics graphics;
  private final double thin;
  private double x;
  private double y;
  private double cos;
  private double sin;

  public DebugDrawing(PhysicsWorld physics, Graphics graphics) {
    this.physics = physics;
    this.graphics = graphics;
    thin = 2 * graphics.pixel();
    physics.refreshForQuery();
  }

  /** Draws up to a number of visible fixtures. Returns whether that was all of them. */
  public boolean shapes(boolean uprightToo, int most) {
    int left = most;
    BodyList all = physics.bodies.all;
    for (int i = 0; i < all.size; i++) {
      Body body = all.items[i];
      if (body.fixtures.length == 0 || !(uprightToo || body.definition.turned())) {
        continue;
      }
      locate(body);
      int color =
          body.isSensor() ? SENSOR : !body.dynamic ? SOLID : body.island != 0 ? ASLEEP : AWAKE;
      for (Fixture fixture : body.fixtures) {
        double width = fixture.right - fixture.left;
        double height = fixture.bottom - fixture.top;
        if (graphics.isVisible(
            fixture.left + width / 2, fixture.top + height / 2, width + thin, height + thin)) {
          if (left-- == 0) {
            return false;
          }
          outline(fixture, color);
        }
      }
    }
    return true;
  }

  /** Collision lists the contacts of entities. These are those with tiles. */
  void tileContacts() {
    PairArray all = physics.pairs.all;
    Manifold at = new Manifold();
    for (int i = 0; i < all.size; i++) {
      Pair pair = all.items[i];
      if (pair.touching && pair.bound && pair.fixtureA.tile != null) {
        physics.collide.at(pair.fixtureA, pair.fixtureB, 0);
        ContactEvents.place(physics.collide, pair.a, 0, 1, at);
        if (graphics.isVisible(at.x, at.y, thin, thin)) {
          graphics.circle(at.x, at.y, 2 * thin, CONTACT);
        }
      }
    }
  }

  /** Each is a line from one body's position to its anchor, to the other anchor, and on. */
  public void joints() {
    World world = physics.world;
    world
        .query(Joint.class)
        .forEach(
            (entity, joint) -> {
              Body a = joint.a() == null ? physics.ground : physics.bodies.of(joint.a());
              Body b = joint.b() == null ? null : physics.bodies.of(joint.b());
              if (a != null && b != null) {
                Position from = anchor(a, joint.anchorAx(), joint.anchorAy());
                Position to = anchor(b, joint.anchorBx(), joint.anchorBy());
                graphics.line(from.x(), from.y(), to.x(), to.y(), thin, JOINT);
              }
            });
  }

  private Position anchor(Body body, double localX, double localY) {
    locate(body);
    Position at =
        new Position(
            worldX(localX - body.offsetX, localY - body.offsetY),
            worldY(localX - body.offsetX, localY - body.offsetY));
    if (graphics.isVisible(at.x(), at.y(), body.size, body.size)) {
      if (body.dynamic) {
        graphics.line(x, y, at.x(), at.y(), thin / 2, JOINT);
      }
      graphics.circle(at.x(), at.y(), 1.5 * thin, JOINT);
    }
    return at;
  }

  /** Finds where a body's centre is in this frame, which lies between two ticks. */
  private void locate(Body body) {
    Interpolation between = graphics.interpolation();
    boolean placed = body.index >= 0;
    if (placed) {
      between.locate(body.index, body.generation, body.x, body.y);
    }
    double angle =
        placed && body.angle != 0 ? between.angle(body.index, body.generation, body.angle) : 0;
    cos = Body.cos(angle);
    sin = Body.sin(angle);
    x = (placed ? between.x() : 0) + cos * body.offsetX - sin * body.offsetY;
    y = (placed ? between.y() : 0) + sin * body.offsetX + cos * body.offsetY;
  }

  private void outline(Fixture fixture, int color) {
    double[] corners = fixture.corners;
    double radius = fixture.radius;
    for (int at = 0; at < corners.length; at += Fixture.STRIDE) {
      int next = at + Fixture.STRIDE == corners.length ? 0 : at + Fixture.STRIDE;
      double fromX = corners[at];
      double fromY = corners[at + 1];
      if (radius > 0) {
        graphics.ring(worldX(fromX, fromY), worldY(fromX, fromY), radius, thin, color);
      }
      // A circle gets a spoke, which shows it turning.
      double outX = radius * corners[at + 2];
      double outY = radius * corners[at + 3];
      double toX = corners[next] + outX + (fixture.count == 1 ? radius : 0);
      double toY = corners[next + 1] + outY;
      fromX += outX;
      fromY += outY;
      graphics.line(
          worldX(fromX, fromY),
          worldY(fromX, fromY),
          worldX(toX, toY),
          worldY(toX, toY),
          thin,
          color);
    }
  }

  private double worldX(double localX, double localY) {
    return x + cos * localX - sin * localY;
  }

  private double worldY(double localX, double localY) {
    return y + sin * localX + cos * localY;
  }
}
