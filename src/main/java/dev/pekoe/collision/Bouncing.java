package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * Bounces, in five steps.
 *
 * <ol>
 *   <li>Each body travels among the solids, as if it were alone.
 *   <li>{@link FastImpacts} plays out the impacts of fast bodies, in order of time.
 *   <li>Elastic pairs that overlap exchange momentum. That is all that a gas needs.
 *   <li>{@link Piles} parts all other bodies that lean on each other, together.
 *   <li>What bodies have pushed each other by is carried out among the solids, so that walls have
 *       the last word.
 * </ol>
 *
 * <p>Solids that bounce take those steps first, among themselves, and are then walls to the rest.
 *
 * <p>Like {@link Tiles} it is not final, so that a game that never makes one does not carry it.
 */
class Bouncing {
  private final Responder responder;
  private final Bodies bodies;
  private final Traveller traveller;
  private final Rerouting rerouting;
  private final FastImpacts fastImpacts;
  private final Piles piles;
  private final Contact contact = new Contact();
  private final Area area = new Area();
  private final List<Body> near = new ArrayList<>();

  /** The build of the broad phase in which {@link #moveSolids} last ran. */
  private int solidsMovedIn = -1;

  Bouncing(Responder responder) {
    this.responder = responder;
    bodies = responder.bodies;
    traveller = new Traveller(bodies, responder.around, responder.crushes);
    rerouting = new Rerouting(responder);
    piles = new Piles(responder);
    fastImpacts = new FastImpacts(bodies, responder.neighbours, traveller, piles);
  }

  /** The one for a world that a snapshot is restored into. */
  Bouncing in(Responder other) {
    return other.equals(responder) ? this : new Bouncing(other);
  }

  void run(World world) {
    List<Table> tables = world.query(Position.class, Velocity.class, Bounce.class).tables();
    for (Table table : tables) {
      check(table);
    }
    if (hasSolids(world)) {
      moveSolids(world);
    }
    responder.begin(world, tables);
    responder.solidBodies.move(tables, traveller, true);
    bounce(tables, solids(world));
    responder.end(world, rerouting);
  }

  /** Whether there are solids that bounce, and that have not been moved in this tick. */
  boolean hasSolids(World world) {
    bodies.broadPhase.refresh(world);
    return solidsMovedIn != bodies.broadPhase.builds && !solids(world).isEmpty();
  }

  /** One that slides too is stopped by other solids, and one that is one-way has no sides. */
  List<Table> solids(World world) {
    return world
        .query(Velocity.class, Bounce.class, Solid.class)
        .with(Position.class)
        .without(Slide.class)
        .without(OneWay.class)
        .tables();
  }

  void moveSolids(World world) {
    List<Table> tables = solids(world);
    for (Table table : tables) {
      check(table);
    }
    responder.begin(world, tables);
    solidsMovedIn = bodies.broadPhase.builds;
    for (Table table : tables) {
      bodies.loosen(table);
    }
    for (int i = 0; i < bodies.loadedCount(); i++) {
      if (bodies.isLoose(bodies.loaded(i).index) && bodies.loaded(i).waiting) {
        bodies.loaded(i).release();
      }
    }
    bounce(tables, List.of());
    responder.end(world, rerouting);
    for (Table table : tables) {
      for (int row = 0; row < table.size(); row++) {
        if (bodies.is(table.index(row), Bodies.MOVED)) {
          Body solid = bodies.at(table.index(row));
          solid.travelled = true;
          responder.solidBodies.showTrip(solid);
        }
      }
    }
  }

  private void bounce(List<Table> tables, List<Table> done) {
    for (Table table : tables) {
      travel(table);
    }
    fastImpacts.run();
    Contacts contacts = responder.contacts;
    for (int i = 0, count = contacts.count(); i < count; i++) {
      int a = contacts.live.index(i, 0);
      int b = contacts.live.index(i, 1);
      if (bodies.isLoose(a) && bodies.isLoose(b)) {
        meet(bodies.at(a), bodies.at(b));
      }
    }
    for (Table table : tables) {
      // Those of solids were reported when they were moved.
      if (!done.contains(table)) {
        reportBounces(table);
      }
    }
    piles.settle();
    for (int i = 0; responder.solids.any() && i < bodies.loadedCount(); i++) {
      Body body = bodies.loaded(i);
      if (bodies.isLoose(body.index) && (body.x != body.endX || body.y != body.endY)) {
        traveller.nudge(bodies.at(body.index));
      }
    }
  }

  private static void check(Table table) {
    BounceColumns bounce = BounceColumns.of(table);
    for (int row = 0; row < table.size(); row++) {
      Limits.Range.MASS.require(bounce.mass[row], "Bounce.mass", table, row);
      Limits.Range.SHARE.require(bounce.restitution[row], "Bounce.restitution", table, row);
    }
  }

  private void travel(Table table) {
    boolean fast = table.has(Fast.class);
    boolean slides = table.has(Slide.class);
    Bounds bounds = table.has(Confined.class) ? responder.around.bounds : null;
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      if (!bodies.is(index, Bodies.MOVED) || bodies.is(index, Bodies.SOLID)) {
        continue;
      }
      double x = position.x[row];
      double y = position.y[row];
      boolean atEdge = bounds != null && reachesEdge(index, x, y, bounds);
      if (fast || slides || atEdge || nearsSolid(index, x, y, velocity.dx[row], velocity.dy[row])) {
        Body body = bodies.at(index);
        if (!body.travelled) {
          body.mindsEdges |= atEdge && mayTurnIntoAnother(body);
          traveller.travel(body);
        }
        if (atEdge || body.path.size() > 0) {
          responder.neighbours.moved(body);
          responder.pulls.watch(index, table.generation(row));
          piles.consider(body);
        }
        // On a straight path, detection has already looked ahead.
        if (body.path.size() > 0
            ? bodies.shapes.swept
            : fast && responder.contacts.involves(index)) {
          fastImpacts.add(body);
        }
      }
    }
  }

  private boolean reachesEdge(int index, double x, double y, Bounds bounds) {
    double reachX = bodies.shapes.halfWidth(index) + Body.HAIR;
    double reachY = bodies.shapes.halfHeight(index) + Body.HAIR;
    return x - reachX <= bounds.left()
        || x + reachX >= bounds.right()
        || y - reachY <= bounds.top()
        || y + reachY >= bounds.bottom();
  }

  /** {@link Response#confine} comes too late for a body that it would put back into a pile. */
  private boolean mayTurnIntoAnother(Body body) {
    double step = Math.abs(body.stepX) + Math.abs(body.stepY);
    return body.restitution < 1 && responder.neighbours.of(body, 2 * step, true).size > 0;
  }

  /** A quick look, which spares most of a crowd being read. */
  private boolean nearsSolid(int index, double x, double y, double dx, double dy) {
    if (!responder.solids.any()) {
      return false;
    }
    double reachX = bodies.shapes.halfWidth(index) + Surroundings.NEAR;
    double reachY = bodies.shapes.halfHeight(index) + Surroundings.NEAR;
    near.clear();
    area.span(x - dx * bodies.dt, y - dy * bodies.dt, x, y, reachX, reachY);
    responder.solids.find(index, area, near);
    return !near.isEmpty();
  }

  private void meet(Body a, Body b) {
    if (a.fast || b.fast || a.restitution < 1 || b.restitution < 1) {
      piles.consider(a);
      piles.consider(b);
      return;
    }
    a.separate(b, b.x - a.x, b.y - a.y, contact);
    // An earlier contact may have pushed them apart already.
    if (contact.depth > 0) {
      double closing = (a.dx - b.dx) * contact.normalX + (a.dy - b.dy) * contact.normalY;
      boolean leans = Rebound.lean(a, b, contact.normalX, contact.normalY, closing, bodies.dt);
      double kick = closing > 0 ? leans ? closing : 2 * closing : 0;
      double share = Rebound.share(a, b);
      shove(a, -share, kick);
      shove(b, 1 - share, kick);
    }
  }

  private void shove(Body body, double share, double kick) {
    body.dx += share * kick * contact.normalX;
    body.dy += share * kick * contact.normalY;
    body.x += share * contact.depth * contact.normalX;
    body.y += share * contact.depth * contact.normalY;
  }

  /** In table order, since the order in which bodies were read follows the index. */
  private void reportBounces(Table table) {
    for (int row = 0; responder.solids.any() && row < table.size(); row++) {
      int index = table.index(row);
      if (bodies.is(index, Bodies.MOVED) && bodies.hasTurned(index)) {
        Path path = bodies.at(index).path;
        for (int turn = 0; turn < path.size(); turn++) {
          if (path.bounced(turn)) {
            responder.contacts.addBounce(index, path.met(turn));
          }
        }
      }
    }
  }
}
