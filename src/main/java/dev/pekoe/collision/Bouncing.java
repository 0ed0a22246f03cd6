package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;

/** Bounces: first between pairs of bodies, then off solids, so that walls have the last word. */
final class Bouncing {
  private Bouncing() {}

  static void run(World world) {
    Bodies bodies = world.service(Bodies.class);
    Contacts contacts = world.service(Contacts.class);
    List<Table> tables = world.query(Position.class, Velocity.class, Bounce.class).tables();
    bodies.loadSolids(world);
    for (Table table : tables) {
      load(bodies, table);
    }
    for (int rank = 0, count = contacts.count(); rank < count; rank++) {
      int contact = contacts.inTimeOrder(rank);
      meet(bodies, contacts.live.index(contact, 0), contacts.live.index(contact, 1));
    }
    for (Table table : tables) {
      store(bodies, table, contacts.bounces);
    }
  }

  private static void load(Bodies bodies, Table table) {
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    BounceColumns bounce = BounceColumns.of(table);
    for (int row = 0; row < table.size(); row++) {
      double mass = bounce.mass[row];
      Limits.Range.MASS.require(mass, "Bounce.mass", table, row);
      Limits.Range.SHARE.require(bounce.restitution[row], "Bounce.restitution", table, row);
      if (bodies.isIndexed(table, row)) {
        int index = table.index(row);
        bodies.load(
            index,
            Bodies.BOUNCES,
            position.x[row],
            position.y[row],
            velocity.dx[row],
            velocity.dy[row]);
        bodies.values[Bodies.STRIDE * index + Bodies.INVERSE_MASS] = 1 / mass;
        bodies.values[Bodies.STRIDE * index + Bodies.RESTITUTION] = bounce.restitution[row];
      }
    }
  }

  private static void meet(Bodies bodies, int a, int b) {
    if (bodies.is(a, Bodies.SOLID) || bodies.is(b, Bodies.SOLID)) {
      int stopped = Bodies.DISTURBED | (isImpact(bodies, a, b) ? Bodies.DEFLECTED : 0);
      bodies.mark(a, bodies.is(b, Bodies.SOLID) ? stopped : 0);
      bodies.mark(b, bodies.is(a, Bodies.SOLID) ? stopped : 0);
    } else if (bodies.is(a, Bodies.BOUNCES) && bodies.is(b, Bodies.BOUNCES)) {
      if (!bodies.shapes.isSwept(a, b)) {
        collide(bodies, a, b, 1);
      } else if (!bodies.is(a, Bodies.DEFLECTED) && !bodies.is(b, Bodies.DEFLECTED)) {
        collide(bodies, a, b, NarrowPhase.time(bodies.shapes, a, b));
      }
    }
  }

  /**
   * Whether a swept pair meets during the tick. One that rests or starts inside goes on its way.
   */
  private static boolean isImpact(Bodies bodies, int a, int b) {
    return bodies.shapes.isSwept(a, b) && NarrowPhase.time(bodies.shapes, a, b) > 1e-6;
  }

  /** Takes both back to the time of impact, exchanges momentum, and moves them on from there. */
  private static void collide(Bodies bodies, int a, int b, double time) {
    double back = (1 - time) * bodies.dt;
    double relativeDx = bodies.get(b, Bodies.DX) - bodies.get(a, Bodies.DX);
    double relativeDy = bodies.get(b, Bodies.DY) - bodies.get(a, Bodies.DY);
    Contact contact = bodies.contact;
    NarrowPhase.separate(
        bodies.shapes,
        a,
        b,
        bodies.get(b, Bodies.X) - bodies.get(a, Bodies.X) - relativeDx * back,
        bodies.get(b, Bodies.Y) - bodies.get(a, Bodies.Y) - relativeDy * back,
        contact);
    if (back == 0 && contact.depth <= 0) {
      // An earlier contact has already pushed them apart.
      return;
    }
    double restitution =
        Math.min(bodies.get(a, Bodies.RESTITUTION), bodies.get(b, Bodies.RESTITUTION));
    double closing = relativeDx * contact.normalX + relativeDy * contact.normalY;
    double kick = closing < 0 ? -(1 + restitution) * closing : 0;
    double push = (contact.depth > 0 ? contact.depth : 0) + kick * back;
    double shareA =
        bodies.get(a, Bodies.INVERSE_MASS)
            / (bodies.get(a, Bodies.INVERSE_MASS) + bodies.get(b, Bodies.INVERSE_MASS));
    int role = Bodies.DISTURBED | (kick > 0 && back > 0 ? Bodies.DEFLECTED : 0);
    shove(bodies, a, -shareA * kick, -shareA * push, role);
    shove(bodies, b, (1 - shareA) * kick, (1 - shareA) * push, role);
  }

  private static void shove(Bodies bodies, int index, double kick, double push, int role) {
    bodies.add(index, Bodies.DX, kick * bodies.contact.normalX);
    bodies.add(index, Bodies.DY, kick * bodies.contact.normalY);
    bodies.add(index, Bodies.X, push * bodies.contact.normalX);
    bodies.add(index, Bodies.Y, push * bodies.contact.normalY);
    bodies.mark(index, role);
  }

  private static void store(Bodies bodies, Table table, IntList bounces) {
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    Traveller traveller = bodies.traveller;
    for (int row = 0; row < table.size(); row++) {
      int index = table.index(row);
      if (!bodies.isIndexed(table, row) || !bodies.is(index, Bodies.DISTURBED)) {
        continue;
      }
      traveller.x = bodies.get(index, Bodies.X);
      traveller.y = bodies.get(index, Bodies.Y);
      traveller.dx = bodies.get(index, Bodies.DX);
      traveller.dy = bodies.get(index, Bodies.DY);
      if (bodies.anySolid) {
        // The columns still hold the values from before the pairs, and so where the tick started.
        traveller.travel(
            index,
            traveller.x - position.x[row] + velocity.dx[row] * bodies.dt,
            traveller.y - position.y[row] + velocity.dy[row] * bodies.dt,
            bodies.get(index, Bodies.RESTITUTION));
        for (int i = 0; i < traveller.struck.size; i++) {
          bounces.add(index);
          bounces.add(table.generation(row));
          bounces.add(traveller.struck.values[i]);
          bounces.add(bodies.shapes.generations[traveller.struck.values[i]]);
        }
      }
      traveller.store(position, velocity, row);
    }
  }
}
