package dev.pekoe.collision;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.mover.FlatGroundFastPath;
import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.motion.KinematicMover;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** The collision system. */
public final class Collisions {
  /** The most overlapping pairs in one tick. More is an error, and nearly always a missing mask. */
  public static final int MAX_CONTACTS = Limits.MAX_CONTACTS;

  private Collisions() {}

  /** Gives a world {@link CollisionEvents} and {@link Space}. A game's world has them already. */
  public static void install(World world) {
    ContactManager contacts = new ContactManager(world);
    world.addService(contacts);
    TileGrids tiles = new TileGrids(world);
    world.addService(tiles);
    ResponseContext context = new ResponseContext(contacts, tiles);
    world.addService(context);
    world.addService(new KinematicMover(Solid.class, Response::glide));
    world.addService(new CollisionEvents(world, contacts, context));
    world.addService(new Space(world, contacts.broadPhase, tiles));
  }

  /**
   * Adds a grid of tiles, and returns the one entity that stands for them all. Give it {@link
   * Solid} to stop bodies, and {@link OneWay}, {@link CollisionLayers} or tags of your own as you
   * would any other. Despawning it takes the tiles away.
   */
  public static Entity addTiles(World world, TileGrid grid, Component... components) {
    if (!(grid.cellWidth() > 0 && grid.cellHeight() > 0)) {
      throw new IllegalArgumentException(
          "The cells of a TileGrid need a width and a height above 0");
    }
    Entity entity = world.spawn(components);
    world.service(TileGrids.class).add(entity, grid);
    world.service(ResponseContext.class).fastPath = new FlatGroundFastPath();
    return entity;
  }

  /**
   * Throws if one entity's components hold a value that these systems would refuse.
   *
   * @hidden
   */
  @Internal("the console refuses an edit that collision would fail on")
  public static void check(String owner, List<Component> components) {
    for (Component component : components) {
      if (component instanceof Position position) {
        Limits.Range.COORDINATE.require(position.x(), "Position.x", owner);
        Limits.Range.COORDINATE.require(position.y(), "Position.y", owner);
      } else if (component instanceof Velocity velocity) {
        Limits.Range.COORDINATE.require(velocity.dx(), "Velocity.dx", owner);
        Limits.Range.COORDINATE.require(velocity.dy(), "Velocity.dy", owner);
      } else if (component instanceof Bounce bounce) {
        Limits.Range.MASS.require(bounce.mass(), "Bounce.mass", owner);
        Limits.Range.SHARE.require(bounce.restitution(), "Bounce.restitution", owner);
      } else if (component instanceof Confined confined) {
        Limits.Range.SHARE.require(confined.restitution(), "Confined.restitution", owner);
      }
    }
    ColliderKind.check(owner, components);
  }

  /** Whether both entities are alive, and the {@link Ignores} of either names the other. */
  public static boolean areIgnored(World world, Entity a, Entity b) {
    return world.isAlive(a) && world.isAlive(b) && PairFilter.ignores(world, a.index(), b.index());
  }

  /** Fills {@link CollisionEvents}. Run it once a tick, right after movement. */
  public static void detect(World world) {
    world.service(ContactManager.class).detect();
  }
}
