package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.BounceColumns;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.mover.Body;
import dev.pekoe.collision.internal.mover.BodyPool;
import dev.pekoe.collision.internal.mover.BouncingSolids;
import dev.pekoe.collision.internal.mover.NearbySolids;
import dev.pekoe.collision.internal.mover.Path;
import dev.pekoe.collision.internal.mover.PathContacts;
import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.collision.internal.mover.Restitution;
import dev.pekoe.collision.internal.mover.SweptMover;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bounces, in five steps.
 *
 * <ol>
 *   <li>Each body moves among the solids, as if it were alone.
 *   <li>{@link TimeOfImpactSolver} plays out the impacts of fast bodies, in order of time.
 *   <li>Elastic pairs that overlap exchange momentum. That is all that a crowd of elastic balls
 *       needs.
 *   <li>{@link Islands} solves all other contacts between bodies together.
 *   <li>What bodies have pushed each other by is swept against the solids, so that none ends in a
 *       wall.
 * </ol>
 *
 * <p>Solids that bounce take those steps first, among themselves, and are then walls to the rest.
 */
public final class BounceSystem implements BouncingSolids {
  private final ResponseContext context;
  private final BodyPool bodies;
  private final SweptMover mover;
  private final PathContacts pathContacts;
  private TimeOfImpactSolver impactSolver;
  private Islands islands;
  private final Manifold contact = new Manifold();
  private final Aabb area = new Aabb();
  private final List<PlacedShape> near = new ArrayList<>();

  /** The build of the broad phase in which {@link #moveSolids} last ran. */
  private int solidsMovedIn = -1;

  /** The count of {@link ResponseContext#releases} that this has followed. */
  private int releases;

  public BounceSystem(ResponseContext context) {
    this.context = context;
    bodies = context.bodies;
    mover = new SweptMover(bodies, context.nearby, context.crushes);
    pathContacts = new PathContacts(context);
    islands = new Islands(context);
    impactSolver = new TimeOfImpactSolver(bodies, context.neighbours, mover, islands);
  }

  @Override
  public BounceSystem in(ResponseContext other) {
    return other.equals(context) ? this : new BounceSystem(other);
  }

  public void run(World world) {
    List<Table> tables = world.query(Position.class, Velocity.class, Bounce.class).tables();
    for (Table table : tables) {
      check(table);
    }
    if (hasSolids(world)) {
      moveSolids(world);
    }
    context.begin(world, tables);
    context.solidBodies.move(tables, mover);
    bounce(tables, solids(world));
    context.end(world, pathContacts);
  }

  @Override
  public boolean hasSolids(World world) {
    bodies.broadPhase.refresh(world);
    return solidsMovedIn != bodies.broadPhase.builds && !solids(world).isEmpty();
  }

  /** One that slides too is stopped by other solids, and one that is one-way has no sides. */
  @Override
  public List<Table> solids(World world) {
    return world
        .query(Velocity.class, Bounce.class, Solid.class)
        .with(Position.class)
        .without(Slide.class)
        .without(OneWay.class)
        .tables();
  }

  @Override
  public void moveSolids(World world) {
    List<Table> tables = solids(world);
    for (Table table : tables) {
      check(table);
    }
    context.begin(world, tables);
    solidsMovedIn = bodies.broadPhase.builds;
    for (Table table : tables) {
      bodies.makePushable(table);
    }
    for (int i = 0; i < bodies.loadedCount(); i++) {
      if (bodies.isPushable(bodies.loaded(i).index) && bodies.loaded(i).waiting) {
        bodies.loaded(i).release();
      }
    }
    bounce(tables, List.of());
    context.end(world, pathContacts);
    for (Table table : tables) {
      for (int row = 0; row < table.size(); row++) {
        if (bodies.is(table.index(row), BodyPool.DYNAMIC)) {
          Body solid = bodies.at(table.index(row));
          solid.hasMoved = true;
          context.solidBodies.publishMove(solid);
        }
      }
    }
  }

  private void bounce(List<Table> tables, List<Table> done) {
    if (releases != context.releases) {
      releases = context.releases;
      islands = new Islands(context);
      impactSolver = new TimeOfImpactSolver(bodies, context.neighbours, mover, islands);
    }
    for (Table table : tables) {
      moveAmongSolids(table);
    }
    impactSolver.run();
    ContactManager contacts = context.contacts;
    for (int i = 0, count = contacts.count(); i < count; i++) {
      int a = contacts.live.index(i, 0);
      int b = contacts.live.index(i, 1);
      if (bodies.isPushable(a) && bodies.isPushable(b)) {
        collide(bodies.at(a), bodies.at(b));
      }
    }
    for (Table table : tables) {
      // Those of solids were reported when they were moved.
      if (!done.contains(table)) {
        reportBounces(table);
      }
    }
    islands.solve();
    for (int i = 0; context.solids.any() && i < bodies.loadedCount(); i++) {
      Body body = bodies.loaded(i);
      if (bodies.isPushable(body.index) && (body.x != body.endX || body.y != body.endY)) {
        mover.applyPush(bodies.at(body.index));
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

  private void moveAmongSolids(Table table) {
    boolean fast = table.has(Fast.class);
    boolean slides = table.has(Slide.class);
    Bounds bounds = table.has(Confined.class) ? context.nearby.bounds : null;
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      if (!bodies.is(index, BodyPool.DYNAMIC) || bodies.is(index, BodyPool.SOLID)) {
        continue;
      }
      double x = position.x[row];
      double y = position.y[row];
      boolean atEdge = bounds != null && reachesEdge(index, x, y, bounds);
      double dx = velocity.dx[row];
      double dy = velocity.dy[row];
      if (slides
          || atEdge
          || (fast && !fliesFreely(index, x, y, dx, dy, bounds))
          || nearsSolid(index, x, y, dx, dy)) {
        Body body = bodies.at(index);
        if (!body.hasMoved) {
          body.collidesWithEdges |= atEdge && mayTurnIntoAnother(body);
          mover.move(body);
        }
        if (atEdge || body.path.size() > 0) {
          context.neighbours.moved(body);
          context.gravity.track(index, table.generation(row));
          islands.consider(body);
        }
        // On a straight path, detection has already looked ahead.
        if (body.path.size() > 0 ? bodies.shapes.swept : fast && context.contacts.involves(index)) {
          impactSolver.add(body);
        }
      }
    }
  }

  /** Whether detection has seen this very path of a fast body, and found nothing on it. */
  private boolean fliesFreely(
      int index, double x, double y, double dx, double dy, @Nullable Bounds bounds) {
    ShapeStore shapes = bodies.shapes;
    double dt = bodies.dt;
    // A body that became Fast after detection was not swept.
    return (shapes.flags[index] & ShapeStore.FAST) != 0
        && !context.contacts.involves(index)
        && x == shapes.x(index)
        && y == shapes.y(index)
        && dx == shapes.stepX(index) / dt
        && dy == shapes.stepY(index) / dt
        && shapes.halfWidth(index) >= Tolerance.MIN_HALF_SIZE
        && shapes.halfHeight(index) >= Tolerance.MIN_HALF_SIZE
        && (bounds == null || !reachesEdge(index, x - dx * dt, y - dy * dt, bounds));
  }

  private boolean reachesEdge(int index, double x, double y, Bounds bounds) {
    double reachX = bodies.shapes.halfWidth(index) + Tolerance.TOUCH;
    double reachY = bodies.shapes.halfHeight(index) + Tolerance.TOUCH;
    return x - reachX <= bounds.left()
        || x + reachX >= bounds.right()
        || y - reachY <= bounds.top()
        || y + reachY >= bounds.bottom();
  }

  /**
   * Whether the edge could turn a body into another. Confining it afterwards would put it back into
   * an island.
   */
  private boolean mayTurnIntoAnother(Body body) {
    double step = Math.abs(body.stepX) + Math.abs(body.stepY);
    return body.restitution < 1 && context.neighbours.of(body, 2 * step, true).size > 0;
  }

  /** A quick test, so that most of a crowd need not be read into bodies. */
  private boolean nearsSolid(int index, double x, double y, double dx, double dy) {
    if (!context.solids.any()) {
      return false;
    }
    double reachX = bodies.shapes.halfWidth(index) + NearbySolids.NEAR;
    double reachY = bodies.shapes.halfHeight(index) + NearbySolids.NEAR;
    near.clear();
    area.setSwept(x - dx * bodies.dt, y - dy * bodies.dt, x, y, reachX, reachY);
    context.solids.find(index, area, near);
    return !near.isEmpty();
  }

  private void collide(Body a, Body b) {
    if (a.fast || b.fast || a.restitution < 1 || b.restitution < 1) {
      islands.consider(a);
      islands.consider(b);
      return;
    }
    a.separate(b, b.x - a.x, b.y - a.y, contact);
    // An earlier contact may have pushed them apart already.
    if (contact.depth > 0) {
      double closing = (a.dx - b.dx) * contact.normalX + (a.dy - b.dy) * contact.normalY;
      boolean resting =
          Restitution.restOnEachOther(a, b, contact.normalX, contact.normalY, closing, bodies.dt);
      double kick = closing > 0 ? Restitution.impulse(resting ? 0 : 1, closing) : 0;
      double share = Restitution.massShare(a, b);
      push(a, -share, kick);
      push(b, 1 - share, kick);
    }
  }

  private void push(Body body, double share, double kick) {
    body.dx += share * kick * contact.normalX;
    body.dy += share * kick * contact.normalY;
    body.x += share * contact.depth * contact.normalX;
    body.y += share * contact.depth * contact.normalY;
    context.neighbours.pushed(body);
  }

  /** In table order, since the order in which bodies were read follows the index. */
  private void reportBounces(Table table) {
    for (int row = 0; context.solids.any() && row < table.size(); row++) {
      int index = table.index(row);
      if (bodies.is(index, BodyPool.DYNAMIC) && bodies.hasTurned(index)) {
        Path path = bodies.at(index).path;
        for (int turn = 0; turn < path.size(); turn++) {
          if (path.bounced(turn)) {
            context.contacts.addBounce(index, path.met(turn));
          }
        }
      }
    }
  }
}
