package dev.pekoe.collision;

import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.contact.ContactList;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.mover.Crushes;
import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.collision.internal.mover.TileContactFinder;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * This tick's overlapping pairs. Each appears once, ordered by entity. The list is empty from the
 * start of a tick until {@link Collisions#detect} has run. When {@link Response} turns a {@link
 * Fast} entity, its pairs become those of the path that it took.
 */
public final class CollisionEvents implements Iterable<CollisionEvent> {
  /** Receives two entities, in the order that their components were named. */
  @FunctionalInterface
  public interface PairVisitor {
    /** Handles one pair. */
    void visit(Entity first, Entity second);
  }

  /** Receives an entity and a tile that it has met. */
  @FunctionalInterface
  public interface TileVisitor {
    /** Handles one tile. */
    void visit(Entity entity, TileContact tile);
  }

  private final World world;
  private final ResponseContext context;
  private final ContactManager contacts;
  private final Crushes crushes;
  private final Manifold manifold = new Manifold();

  CollisionEvents(World world, ContactManager contacts, ResponseContext context) {
    this.context = context;
    crushes = context.crushes;
    this.world = world;
    this.contacts = contacts;
  }

  /** Returns the world's contacts for this tick. */
  public static CollisionEvents of(World world) {
    return world.service(CollisionEvents.class);
  }

  /** How many pairs overlap. */
  public int size() {
    return contacts.count();
  }

  /** One pair. Either entity may have been despawned since. */
  public CollisionEvent get(int number) {
    return contacts.live.event(Objects.checkIndex(number, size()));
  }

  /** Whether the entity with this {@link Entity#index} is in any pair, for loops over columns. */
  public boolean involves(int index) {
    return contacts.involves(index);
  }

  /** Whether a pair is new this tick. */
  public boolean began(int number) {
    return contacts.live.began(Objects.checkIndex(number, size()));
  }

  /** How many of the last tick's pairs no longer overlap, or have lost an entity or a collider. */
  public int endedCount() {
    return contacts.areCurrent() ? contacts.ended.size() : 0;
  }

  /** One pair that has ended. Either entity may be dead. */
  public CollisionEvent ended(int number) {
    return contacts.ended.event(Objects.checkIndex(number, endedCount()));
  }

  @Override
  public Iterator<CollisionEvent> iterator() {
    return contacts.live.iterator(size());
  }

  /**
   * Visits each overlap between an entity with one component and an entity with another, earliest
   * impact first. Pairs with a dead entity are skipped, so a bullet that is despawned by its first
   * hit has no second.
   */
  public void between(
      Class<? extends Component> first, Class<? extends Component> second, PairVisitor visitor) {
    visitLive(first, second, false, visitor);
  }

  /** Like {@link #between}, for the overlaps that are new this tick. */
  public void beganBetween(
      Class<? extends Component> first, Class<? extends Component> second, PairVisitor visitor) {
    visitLive(first, second, true, visitor);
  }

  /** Like {@link #between}, for pairs of living entities that have just separated. */
  public void endedBetween(
      Class<? extends Component> first, Class<? extends Component> second, PairVisitor visitor) {
    for (int i = 0; i < endedCount(); i++) {
      offer(living(contacts.ended, i, 0), living(contacts.ended, i, 1), first, second, visitor);
    }
  }

  /**
   * Like {@link #between}, for each time that {@link Response#bounce} has bounced an entity off a
   * {@link Solid} on this tick. That includes second bounces, which were not on the path that
   * detection tested. A body that is resting on a solid does not count.
   */
  public void bouncedBetween(
      Class<? extends Component> first, Class<? extends Component> second, PairVisitor visitor) {
    IntList bounces = contacts.bounces;
    for (int at = 0; contacts.areCurrent() && at < bounces.size; at += 4) {
      int[] values = bounces.values;
      offer(
          living(values[at], values[at + 1]),
          living(values[at + 2], values[at + 3]),
          first,
          second,
          visitor);
    }
  }

  /**
   * Like {@link #between}, for each sliding or bouncing body that a {@link Solid} has trapped with
   * no way out, together with that solid. The pair is reported after response, on every tick for as
   * long as the body is trapped.
   */
  public void crushedBetween(
      Class<? extends Component> first, Class<? extends Component> second, PairVisitor visitor) {
    for (int i = 0; crushes.foundOn == world.tick() && i < crushes.latest.size(); i++) {
      Crushes.Crush crush = crushes.latest.get(i);
      offer(
          living(crush.body(), crush.bodyGeneration()),
          living(crush.solid(), crush.solidGeneration()),
          first,
          second,
          visitor);
    }
  }

  /**
   * Visits each tile that an entity with the first component has touched on this tick, in grids
   * whose entity has the second component. That means tiles that it overlaps, and solid tiles that
   * have stopped or deflected it or that it rests against. Each tile is visited once, earliest
   * first, until the entity is despawned. Call it after response.
   */
  public void betweenTiles(
      Class<? extends Component> first, Class<? extends Component> grid, TileVisitor visitor) {
    TileGrids tiles = context.solids.tiles;
    if (tiles.grids.isEmpty()) {
      return;
    }
    for (Entity entity : world.query(first).entities()) {
      if (world.has(entity, Position.class)) {
        TurnedColliders turned = contacts.broadPhase.sync.turned;
        for (TileContact tile :
            turned != null && turned.owns(entity)
                ? turned.tilesMet(entity)
                : new TileContactFinder(world, entity, tiles).follow(context.bodies)) {
          if (world.isAlive(entity) && world.has(tile.grid(), grid)) {
            visitor.visit(entity, tile);
          }
        }
      }
    }
  }

  /** How two entities met, with the normal pointing from {@code from} to {@code to}. */
  public Contact contact(Entity from, Entity to) {
    return contact(from, to, new Contact());
  }

  /**
   * Fills {@code into} with how two entities met, and returns it. Within a tick this describes the
   * shapes as detected, even if they have since moved or died; between ticks, as they now stand.
   */
  public Contact contact(Entity from, Entity to, Contact into) {
    contacts.broadPhase.refreshShapes(world);
    TurnedColliders turned = contacts.broadPhase.sync.turned;
    if (turned != null && (turned.owns(from) || turned.owns(to))) {
      return into.set(manifold, turned.describe(from, to, manifold), null);
    }
    manifold.impulse = 0;
    manifold.speed = 0;
    requireShape(from);
    requireShape(to);
    double time = contacts.describe(from.index(), to.index(), manifold);
    return into.set(manifold, time, null);
  }

  private void requireShape(Entity entity) {
    if (entity == null) {
      throw new IllegalArgumentException("Cannot find a contact: the entity is null");
    } else if (!contacts.broadPhase.shapes.has(entity.index(), entity.generation())) {
      throw new IllegalArgumentException(
          "There is no contact, since " + entity + " has no collider");
    }
  }

  private void visitLive(
      Class<? extends Component> first,
      Class<? extends Component> second,
      boolean newOnly,
      PairVisitor visitor) {
    ContactList live = contacts.live;
    for (int rank = 0, count = size(); rank < count; rank++) {
      int i = contacts.inTimeOrder(rank);
      if (!newOnly || live.began(i)) {
        offer(living(live, i, 0), living(live, i, 1), first, second, visitor);
      }
    }
  }

  private void offer(
      @Nullable Entity a,
      @Nullable Entity b,
      Class<? extends Component> first,
      Class<? extends Component> second,
      PairVisitor visitor) {
    if (a == null || b == null) {
      return;
    }
    if (world.has(a, first) && world.has(b, second)) {
      visitor.visit(a, b);
    } else if (world.has(b, first) && world.has(a, second)) {
      visitor.visit(b, a);
    }
  }

  private @Nullable Entity living(ContactList list, int number, int side) {
    return living(list.index(number, side), list.generation(number, side));
  }

  private @Nullable Entity living(int index, int generation) {
    Entity entity = world.entityAt(index);
    return entity != null && entity.generation() == generation ? entity : null;
  }
}
