package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;

/**
 * Lets a slider that is not solid, such as a hero between a piston and a crate, pass a push on.
 *
 * <p>Such sliders move after all solids. So each one that is near a solid slider tries its move
 * early, and keeps it only if it has pushed something. A later push may have changed what is behind
 * it, and it then tries again.
 */
final class PushRelays {
  private final ResponseContext context;
  private final BodyPool bodies;
  private final SweptMover mover;
  private final PushChains chains;
  private final Aabb area = new Aabb();

  /** How many of their moves have pushed something in this run. */
  private int pushes;

  PushRelays(ResponseContext context, SweptMover mover, PushChains chains) {
    this.context = context;
    this.chains = chains;
    this.mover = mover;
    bodies = context.bodies;
  }

  void run(List<Table> tables) {
    if (!(context.solids.anyKinematic() || context.crushes.anyOnLastTick()) || !anySolid(tables)) {
      return;
    }
    pushes = 0;
    for (int before = -1; before < pushes; ) {
      before = pushes;
      for (Table table : tables) {
        for (int row = 0; !table.has(Solid.class) && row < table.size(); row++) {
          if (bodies.is(table.index(row), BodyPool.DYNAMIC) && nearsSolidSlider(table, row)) {
            tryMove(bodies.at(table.index(row)));
          }
        }
      }
    }
    if (pushes > 0) {
      tables.forEach(this::moveThoseRunOver);
    }
  }

  /**
   * The solids that gave way have moved after these bodies, and only a whole solid is in their way.
   * So any other body that one of them has ended on moves once more, to be pushed or crushed.
   */
  private void moveThoseRunOver(Table table) {
    boolean stopsSolids = table.has(Solid.class) && !table.has(OneWay.class);
    for (int row = 0; !stopsSolids && row < table.size(); row++) {
      if (bodies.is(table.index(row), BodyPool.DYNAMIC)) {
        Body body = bodies.at(table.index(row));
        if (body.hasMoved && mover.endsInsideSolid(body)) {
          mover.moveAgain(body);
          context.solidBodies.publishMove(body);
        }
      }
    }
  }

  private static boolean anySolid(List<Table> tables) {
    for (Table table : tables) {
      if (table.has(Solid.class) && table.size() > 0) {
        return true;
      }
    }
    return false;
  }

  private boolean nearsSolidSlider(Table table, int row) {
    int index = table.index(row);
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    double limit = context.solids.reach();
    // One is enough, so a long reach is searched from the inside out.
    for (double reach = 4 * bodies.shapes.halfWidth(index) + 1; ; reach *= 2) {
      area.setSwept(
          position.x[row] - velocity.dx[row] * bodies.dt,
          position.y[row] - velocity.dy[row] * bodies.dt,
          position.x[row],
          position.y[row],
          bodies.shapes.halfWidth(index) + Math.min(reach, limit),
          bodies.shapes.halfHeight(index) + Math.min(reach, limit));
      if (context.solids.anySliderIn(index, area)) {
        return true;
      } else if (reach >= limit) {
        return false;
      }
    }
  }

  private void tryMove(Body body) {
    if (body.hasMoved) {
      if (body.push.relayedAt > 0 && body.push.relayedAt < pushes) {
        context.crushes.dropAfter(body, -1);
        body.undoMove();
        pushes += context.solidBodies.tryRelay(body, mover, chains) ? 1 : 0;
        body.push.relayedAt = pushes;
      }
      return;
    }
    double x = body.x;
    double y = body.y;
    double stepX = body.stepX;
    double stepY = body.stepY;
    if (context.solidBodies.tryRelay(body, mover, chains)) {
      body.push.relayedAt = ++pushes;
    } else {
      // Undoing a move by arithmetic would change the last bit.
      context.crushes.dropAfter(body, -1);
      body.undoMove();
      body.x = x;
      body.y = y;
      body.stepX = stepX;
      body.stepY = stepY;
      body.release();
      body.hasMoved = false;
    }
  }
}
