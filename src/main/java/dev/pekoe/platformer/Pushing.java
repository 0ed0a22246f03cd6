package dev.pekoe.platformer;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.ColliderColumns;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a row of crates the speed of the body that pushes it.
 *
 * <p>A box stands on a slope by its corner, so there a crate can be wholly above or below the one
 * that pushes it. The push holds all the same, and the pusher is kept behind the crate's side, or
 * it would wedge itself under the crate or walk over it.
 */
final class Pushing {
  /** A crate that is this near is touched. */
  private static final double TOUCH = 0.1;

  /** No slope that can be walked rises by more than this for each unit along x. */
  private static final double STEEPEST = 1.05;

  /** One body of the row, which the one behind it has reached. */
  private static final class Link {
    final Entity body;
    final @Nullable Link behind;

    /** The distance from the one behind, if only a slope joins them. Otherwise NaN. */
    final double gap;

    final boolean abuts;
    double speed;

    /** Whether what blocks its side is a crate that can move. */
    boolean leadsOn;

    Link(Entity body, @Nullable Link behind, double gap, boolean abuts, double speed) {
      this.body = body;
      this.behind = behind;
      this.gap = gap;
      this.abuts = abuts;
      this.speed = speed;
    }
  }

  private final World world;
  private final List<Link> row = new ArrayList<>();
  private double way;

  /** False for a body that is only coming to a stop. */
  private boolean pushes;

  /** The width of the widest crate, which says how far above its pusher one can be. */
  private double widest;

  private Pushing(World world) {
    this.world = world;
    for (Table table : world.query(Pushable.class, Collider.class).tables()) {
      for (int i = 0; i < table.size(); i++) {
        widest = Math.max(widest, ColliderColumns.of(table).width[i]);
      }
    }
  }

  static void apply(World world) {
    if (world.query(Pushable.class, Velocity.class, Collider.class).tables().isEmpty()) {
      return;
    }
    world
        .query(Pushable.class, Velocity.class)
        .forEach((crate, pushable, velocity) -> world.set(crate, new Velocity(0, velocity.dy())));
    Pushing pushing = new Pushing(world);
    world
        .query(Intent.class, Slide.class, Collider.class)
        .with(Velocity.class)
        .forEach(
            (body, intent, sides, box) -> {
              double dx = world.get(body, Velocity.class).dx();
              boolean pushed = intent.x() == 0 && world.has(body, Pushable.class);
              if (dx != 0 && sides.blockedDown() && !pushed) {
                pushing.push(body, dx, intent.x() * dx > 0);
              }
            });
  }

  /** A crate gets no more than its pusher's speed, or it would stop and start. */
  private void push(Entity pusher, double dx, boolean willingly) {
    way = Math.signum(dx);
    pushes = willingly;
    row.clear();
    row.add(new Link(pusher, null, Double.NaN, false, Math.abs(dx)));
    for (int i = 0; i < row.size(); i++) {
      if (row.get(i).speed > 0) {
        reachFrom(row.get(i), i > 0 || isBlocked(pusher));
      }
    }
    for (int i = row.size() - 1; i > 0; i--) {
      holdBack(row.get(i));
    }
  }

  private void reachFrom(Link link, boolean leans) {
    Position at = world.get(link.body, Position.class);
    Collider box = world.get(link.body, Collider.class);
    double reach = link.speed * world.dt() + TOUCH;
    int mask =
        Ticks.stateOf(world, link.body, CollisionLayers.class, new CollisionLayers(0, -1)).mask();
    Space.of(world)
        .inBox(
            at.x() + way * reach / 2,
            at.y(),
            box.width() + reach,
            box.height() + 2 * STEEPEST * (Math.max(box.width(), widest) + reach),
            mask,
            crate -> {
              if (!crate.equals(link.body)
                  && isCrate(crate)
                  && !Collisions.areIgnored(world, link.body, crate)) {
                meet(link, crate, leans, reach);
              }
            });
  }

  private void meet(Link link, Entity crate, boolean leans, double reach) {
    Position at = world.get(link.body, Position.class);
    Collider box = world.get(link.body, Collider.class);
    Position crateAt = world.get(crate, Position.class);
    Collider crateBox = world.get(crate, Collider.class);
    double ahead = (crateAt.x() - at.x()) * way;
    double gap = ahead - (box.width() + crateBox.width()) / 2;
    double shared = (box.height() + crateBox.height()) / 2 - Math.abs(crateAt.y() - at.y());
    // With less of a side in common than this, one step could take it past the crate's corner.
    boolean sloped =
        shared < 2 * STEEPEST * reach
            && gap + crateBox.width() > 0
            && isAlongSlope(link.body, crate);
    boolean beside = leans && shared > TOUCH / 2 && ahead > (box.width() + TOUCH) / 2;
    if (pushes && gap < TOUCH && (sloped || beside)) {
      double speed = Math.min(link.speed, world.get(crate, Pushable.class).speed());
      Velocity was = world.get(crate, Velocity.class);
      if (was.dx() * way < speed) {
        // Pushes from both sides cancel.
        world.set(crate, new Velocity(was.dx() * way < 0 ? 0 : way * speed, was.dy()));
        row.add(new Link(crate, link, sloped ? gap : Double.NaN, shared > -TOUCH, speed));
        return;
      }
    }
    if (sloped && (gap > -TOUCH || !isBlocked(crate))) {
      slow(link, gap / world.dt() + Math.max(0, world.get(crate, Velocity.class).dx() * way), true);
    }
  }

  private boolean isAlongSlope(Entity body, Entity crate) {
    return Ticks.stateOf(world, body, Slide.class, new Slide()).blockedDown()
        && Ticks.stateOf(world, crate, Slide.class, new Slide()).blockedDown()
        && (Response.slopeJoins(world, body, crate, way)
            || Response.slopeJoins(world, crate, body, -way));
  }

  /**
   * A slow crate holds back those behind it, which on the flat response sees to. One that cannot
   * move at all does not, or it would stop them where it does not touch them.
   */
  private void holdBack(Link link) {
    boolean sloped = !Double.isNaN(link.gap);
    if (link.behind != null && (link.leadsOn || !isBlocked(link.body))) {
      link.behind.leadsOn |= link.abuts;
      // One that has got past the crate's side drops back as it walks.
      double most = Math.max(link.speed / 2, link.speed + link.gap / world.dt());
      slow(link.behind, sloped ? most : link.speed, sloped);
    }
  }

  private boolean isBlocked(Entity body) {
    Slide sides = Ticks.stateOf(world, body, Slide.class, new Slide());
    return way < 0 ? sides.blockedLeft() : sides.blockedRight();
  }

  private void slow(Link link, double most, boolean setsVelocity) {
    link.speed = Math.max(0, Math.min(link.speed, most));
    Velocity was = world.get(link.body, Velocity.class);
    if (setsVelocity && was.dx() * way > link.speed) {
      world.set(link.body, new Velocity(way * link.speed, was.dy()));
    }
  }

  private boolean isCrate(Entity entity) {
    return world.has(entity, Pushable.class)
        && world.has(entity, Collider.class)
        && world.has(entity, Velocity.class);
  }
}
