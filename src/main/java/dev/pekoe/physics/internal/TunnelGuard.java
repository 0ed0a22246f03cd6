package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Geometry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the middle of each fixture out of solids, whatever has happened in the step. Contacts stop
 * what they saw coming. This stops a body that was struck within the step, or is being squeezed.
 */
final class TunnelGuard {
  /** The share of a fixture's depth that stays clear of solids, and the move that needs a look. */
  private static final double CORE = 0.5;

  private static final double FAR = 0.25;
  private static final int ROUNDS = 6;

  /** In radians a step. */
  private static final double FAST_TURN = 0.2;

  private final PhysicsWorld physics;
  private final Collide found;
  private final BodyList flippers = new BodyList();
  private final Aabb path = new Aabb();
  private double fromX;
  private double fromY;
  private double toX;
  private double toY;

  /** The first solid in the way, when it is met, and how far along its normal the path went in. */
  private @Nullable Fixture wall;

  private double time;
  private double normalX;
  private double normalY;
  private double excess;

  TunnelGuard(PhysicsWorld physics) {
    this.physics = physics;
    found = physics.collide;
  }

  /** A contact follows a straight line, which a fast flipper would overtake. */
  void noteSwing(Body body) {
    if (body.rigid && Math.abs(body.travelTurn) > FAST_TURN) {
      body.swinging = true;
      flippers.add(body);
    }
  }

  /** Returns whether there is any flipper. */
  boolean markStruck() {
    PairArray pairs = physics.pairs.awake;
    for (int i = 0; flippers.size > 0 && i < pairs.size; i++) {
      Pair pair = pairs.items[i];
      if (pair.active && pair.a.swinging != pair.b.swinging) {
        Body struck = pair.a.swinging ? pair.b : pair.a;
        struck.nearSolid = true;
        struck.pressed = true;
      }
    }
    return flippers.size > 0;
  }

  void check(BodyList moving) {
    for (int i = 0; i < moving.size; i++) {
      if (moving.items[i].stopped) {
        check(moving.items[i]);
      }
    }
  }

  void forgetFlippers() {
    for (; flippers.size > 0; flippers.size--) {
      flippers.items[flippers.size - 1].swinging = false;
    }
  }

  /** Shortens a body's move, if need be. */
  private void check(Body body) {
    double move = Math.abs(body.dx) + Math.abs(body.dy) + Math.abs(body.turn) * body.spread;
    boolean risky = body.pressed || move > FAR * body.leastDepth;
    boolean suspect = risky && body.nearSolid;
    body.pressed = false;
    body.nearSolid = false;
    for (int i = 0; risky && !suspect && i < body.fixtures.length; i++) {
      // No solid is in the box that the step looked in, but it may have left that.
      Fixture fixture = body.fixtures[i];
      trace(fixture);
      suspect =
          path.left < fixture.left
              || path.right > fixture.right
              || path.top < fixture.top
              || path.bottom > fixture.bottom;
    }
    for (int round = 0; suspect && findWall(body); round++) {
      if (round == ROUNDS) {
        // Its start is the one place that is known to be on the right side of every wall.
        body.dx = 0;
        body.dy = 0;
        body.turn = 0;
        return;
      }
      stopAt(body, Objects.requireNonNull(wall).body);
    }
  }

  private void trace(Fixture fixture) {
    Body body = fixture.body;
    double x = body.cos * fixture.midX - body.sin * fixture.midY;
    double y = body.sin * fixture.midX + body.cos * fixture.midY;
    boolean swings = x != 0 || y != 0;
    double cos = swings ? Body.cos(body.turn) : 1;
    double sin = swings ? Body.sin(body.turn) : 0;
    fromX = body.centreX + x;
    fromY = body.centreY + y;
    toX = body.centreX + body.dx + cos * x - sin * y;
    toY = body.centreY + body.dy + sin * x + cos * y;
    path.setSwept(fromX, fromY, toX, toY, core(fixture), core(fixture));
  }

  private static double core(Fixture fixture) {
    return Math.max(CORE * fixture.depth, fixture.body.size / 1000);
  }

  private boolean findWall(Body body) {
    wall = null;
    time = Geometry.MISS;
    List<Fixture> near = physics.proxies.near;
    for (Fixture fixture : body.fixtures) {
      trace(fixture);
      physics.proxies.find(path);
      physics.tiles.find(path, near);
      for (int i = 0; i < near.size(); i++) {
        Body solid = near.get(i).body;
        boolean stops = solid.isSolid() || (solid.swinging && !body.swinging && solid.stopped);
        if (stops && body.mayMeet(solid) && !body.isJoinedTo(solid)) {
          cast(near.get(i), core(fixture));
        }
      }
    }
    return wall != null;
  }

  /** Follows the path in the solid's own frame, in which that stands still. */
  private void cast(Fixture solid, double core) {
    Body body = solid.body;
    double cos = body.turn == 0 ? body.cos : Body.cos(body.angle + body.turn);
    double sin = body.turn == 0 ? body.sin : Body.sin(body.angle + body.turn);
    double x = body.cos * (fromX - body.centreX) + body.sin * (fromY - body.centreY);
    double y = body.cos * (fromY - body.centreY) - body.sin * (fromX - body.centreX);
    double endX = toX - body.centreX - body.dx;
    double endY = toY - body.centreY - body.dy;
    double moveX = cos * endX + sin * endY - x;
    double moveY = cos * endY - sin * endX - y;
    double distance = found.distance(solid, x, y);
    if (distance <= 0) {
      return;
    }
    double clear = Math.min(core, distance);
    double slack = clear * 1e-4;
    for (double at = 0; ; distance = found.distance(solid, x + at * moveX, y + at * moveY)) {
      double closing = -(moveX * found.normalX + moveY * found.normalY);
      double over = closing * (1 - at) - (distance - clear);
      if (over <= slack) {
        return;
      }
      double next = at + (distance - clear) / closing;
      if (distance - clear < slack || next <= at) {
        double outY = sin * found.normalX + cos * found.normalY;
        boolean first = at < time || (at == time && wall != null && solid.isBefore(wall));
        if (first && !(solid.oneWay && (outY > -0.5 || clear < core))) {
          wall = solid;
          time = at;
          normalX = cos * found.normalX - sin * found.normalY;
          normalY = outY;
          excess = over;
        }
        return;
      }
      at = next;
    }
  }

  /** The body keeps its move along the surface, and bounces as a contact would have made it. */
  private void stopAt(Body body, Body solid) {
    body.dx += normalX * excess;
    body.dy += normalY * excess;
    double armX = body.centreX + body.dx - solid.centreX - solid.dx;
    double armY = body.centreY + body.dy - solid.centreY - solid.dy;
    double closing =
        (solid.vx - solid.spin * armY - body.vx) * normalX
            + (solid.vy + solid.spin * armX - body.vy) * normalY;
    if (closing > 0) {
      double change = closing * (1 + Math.max(body.restitution(), solid.restitution()));
      body.vx += normalX * change;
      body.vy += normalY * change;
    }
  }
}
