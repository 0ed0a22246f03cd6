package dev.pekoe.physics.internal;

import dev.pekoe.collision.Contact;
import dev.pekoe.collision.TileContact;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Physics;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells collision and the game which entities touch, and how. */
public final class ContactEvents {
  /** Two indexes for each pair of entities that touch, in order. */
  final IntList touching = new IntList();

  /** Whether a step or a restore has come since {@link #touchers} was filled. */
  boolean touchersStale = true;

  private final PhysicsWorld physics;
  private final World world;
  private final Collide found;
  private final Manifold manifold = new Manifold();
  private final Contact contact = new Contact();
  private final PairArray struck = new PairArray();
  private int detectedAt = -1;

  /** By entity index: whether the body touches anything. */
  private boolean[] touchers = {};

  ContactEvents(PhysicsWorld physics) {
    this.physics = physics;
    world = physics.world;
    found = physics.collide;
  }

  /** Whether this tick has had its detection, whose findings are kept in the pairs. */
  boolean hasDetected() {
    return detectedAt == world.revision();
  }

  /** Tests the sensors. Returns whether {@link #touching} may have changed. */
  boolean detect() {
    PairList pairs = physics.pairs;
    detectedAt = world.revision();
    physics.refreshForDetection();
    if (pairs.unbound
        || pairs.sensors.size > 0
        || physics.bodies.sensors > 0
        || physics.islands.kinematic.size > 0) {
      physics.measure();
      pairs.relist(false);
    }
    for (int i = 0; i < pairs.sensors.size; i++) {
      Pair pair = pairs.sensors.items[i];
      boolean overlaps = overlaps(pair);
      pairs.touchChanged |= overlaps != pair.overlaps;
      pair.overlaps = overlaps;
    }
    if (!pairs.touchChanged) {
      return false;
    }
    pairs.touchChanged = false;
    int[] out = touching.scratch(2 * pairs.all.size);
    int size = 0;
    double last = -1;
    for (int i = 0; i < pairs.all.size; i++) {
      Pair pair = pairs.all.items[i];
      if ((pair.sensor ? pair.overlaps : pair.touching) && pair.key != last && isEvent(pair)) {
        last = pair.key;
        out[size++] = Math.min(pair.firstIndex, pair.secondIndex);
        out[size++] = Math.max(pair.firstIndex, pair.secondIndex);
      }
    }
    touching.size = size;
    return true;
  }

  /** Collision reports what is upright by itself, and tiles are in no event. */
  private boolean isEvent(Pair pair) {
    return pair.bound
        && pair.reported
        && (pair.sensor || !physics.pairs.unbound || (isSeen(pair.a) && isSeen(pair.b)));
  }

  private static boolean isSeen(Body body) {
    return body.seenGeneration == body.generation;
  }

  /** What has crossed a sensor within the tick has touched it too. Travel runs backwards here. */
  private boolean overlaps(Pair pair) {
    Fixture a = pair.fixtureA;
    Fixture b = pair.fixtureB;
    pair.time = 1;
    pair.apart = !a.isNear(b);
    if (pair.apart) {
      return false;
    }
    found.at(a, b, 0);
    double travel =
        Math.abs(pair.a.travelX - pair.b.travelX) + Math.abs(pair.a.travelY - pair.b.travelY);
    boolean overlaps = found.gap < 0;
    if (travel > a.depth + b.depth) {
      double time = found.timeOfImpact(a, b, Tolerance.INSIDE, -1);
      pair.time = time > 0 && time < 1 ? time : 1;
    }
    return overlaps || pair.time < 1;
  }

  /** The pair of two entities that was crossed first in this tick, or null. */
  @Nullable Pair firstCrossed(int low, int high) {
    PairArray all = physics.pairs.all;
    double key = low * Pair.INDEXES + high;
    Pair first = null;
    for (int i = physics.pairs.placeOf(key, 0, 0); i < all.size && all.items[i].key == key; i++) {
      Pair pair = all.items[i];
      boolean crossed = pair.bound && pair.overlaps && hasDetected();
      first = crossed && pair.time < (first == null ? 1 : first.time) ? pair : first;
    }
    return first;
  }

  /** Fills a manifold from two bodies' nearest fixtures, and returns the share of the tick. */
  double describe(Body from, Body to, Manifold out) {
    Body low = from.index < to.index ? from : to;
    Body high = from.index < to.index ? to : from;
    PairArray all = physics.pairs.all;
    out.depth = Double.NEGATIVE_INFINITY;
    out.impulse = 0;
    out.speed = 0;
    double key = low.index * Pair.INDEXES + high.index;
    for (int i = physics.pairs.placeOf(key, 0, 0); i < all.size && all.items[i].key == key; i++) {
      addStrength(all.items[i], out);
    }
    Pair crossed = firstCrossed(low.index, high.index);
    if (crossed != null) {
      found.at(crossed.fixtureA, crossed.fixtureB, 1 - crossed.time);
      place(found, crossed.a, 1 - crossed.time, crossed.a.index == from.index ? 1 : -1, out);
      return crossed.time;
    }
    // A long chain has many fixtures, and nearly always some are near.
    for (int pass = 0; pass < 2 && out.depth == Double.NEGATIVE_INFINITY; pass++) {
      for (Fixture one : low.fixtures) {
        for (Fixture other : high.fixtures) {
          if (pass == 1 || one.isNear(other)) {
            takeIfDeeper(one, other, from, out);
          }
        }
      }
    }
    return 1;
  }

  /** Outside the tick of its step, a contact has only the load that it is left with. */
  private void addStrength(Pair pair, Manifold out) {
    if (pair.active && physics.steppedAt == world.revision() && physics.narrowPhase.hasSeen(pair)) {
      out.impulse += pair.totalImpulse;
      out.speed = Math.max(out.speed, speedOf(pair));
    } else {
      out.impulse += (pair.impulse1 + pair.impulse2) * (physics.substeps << pair.level);
    }
  }

  /** The speed at which the nearer point was closing. */
  private static double speedOf(Pair pair) {
    return pair.twoPoints && pair.gap2 < pair.gap1
        ? pair.approach(pair.armA2, pair.armB2)
        : pair.approach(pair.armA1, pair.armB1);
  }

  private void takeIfDeeper(Fixture one, Fixture other, Body from, Manifold out) {
    found.at(one, other, 0);
    if (-found.gap > out.depth) {
      place(found, one.body, 0, one.body.index == from.index ? 1 : -1, out);
    }
  }

  /** Puts what was found at a share of the first body's travel into the world's frame. */
  static void place(Collide found, Body first, double time, double sign, Manifold out) {
    double level = Tolerance.INSIDE + first.size / 1000;
    double share = found.gap1 < found.gap2 - level ? 0 : found.gap2 < found.gap1 - level ? 1 : 0.5;
    double x = Maths.lerp(found.x1, found.x2, share);
    double y = Maths.lerp(found.y1, found.y2, share);
    out.x = first.centreX + time * first.travelX + found.cosA * x - found.sinA * y;
    out.y = first.centreY + time * first.travelY + found.sinA * x + found.cosA * y;
    out.normalX = sign * found.worldNormalX() + 0;
    out.normalY = sign * found.worldNormalY() + 0;
    out.depth = 0 - found.gap;
  }

  public void impacts(Class<? extends Component> type, Physics.ImpactVisitor visitor) {
    if (physics.steppedAt != world.revision()) {
      return;
    }
    // A visitor may make queries, which may change the lists.
    int base = struck.size;
    PairArray awake = physics.pairs.awake;
    for (int i = 0; i < awake.size; i++) {
      Pair pair = awake.items[i];
      if (pair.active && pair.totalImpulse > 0 && speedOf(pair) > physics.impactSpeed(pair.size)) {
        struck.add(pair);
      }
    }
    try {
      for (int first = base, next = base, end = struck.size; first < end; first = next) {
        while (next < end && struck.items[next].key == struck.items[first].key) {
          next++;
        }
        visit(first, next, struck.items[first].a, struck.items[first].b, type, visitor);
        visit(first, next, struck.items[first].b, struck.items[first].a, type, visitor);
      }
    } finally {
      struck.size = base;
    }
  }

  private void visit(
      int first,
      int end,
      Body own,
      Body other,
      Class<? extends Component> type,
      Physics.ImpactVisitor visitor) {
    Entity entity = living(own);
    Entity met = living(other);
    if (entity == null || met == null || !world.has(entity, type)) {
      return;
    }
    manifold.impulse = 0;
    manifold.speed = 0;
    Pair hardest = struck.items[first];
    for (int i = first; i < end; i++) {
      addStrength(struck.items[i], manifold);
      hardest = struck.items[i].totalImpulse > hardest.totalImpulse ? struck.items[i] : hardest;
    }
    double sign = hardest.a.index == own.index ? 1 : -1;
    found.at(hardest.fixtureA, hardest.fixtureB, 0);
    place(found, hardest.a, 0, sign, manifold);
    manifold.normalX = sign * hardest.normalX + 0;
    manifold.normalY = sign * hardest.normalY + 0;
    visitor.visit(entity, met, contact.set(manifold, 1, tileContact(hardest)));
  }

  private static @Nullable TileContact tileContact(Pair pair) {
    PlacedShape tile = pair.fixtureA.tile;
    return tile == null
        ? null
        : new TileContact(
            pair.a.entity(), tile.column, tile.row, pair.normalX + 0, pair.normalY + 0);
  }

  private @Nullable Entity living(Body body) {
    Entity entity = world.entityAt(body.index);
    return entity != null && entity.generation() == body.seenGeneration ? entity : null;
  }

  public boolean isTouching(Entity entity) {
    BodyList bodies = physics.bodies.all;
    if (touchersStale) {
      markTouchers(bodies);
    }
    int index = entity.index();
    return index >= 0
        && index < touchers.length
        && touchers[index]
        && entity.equals(living(bodies.items[index]));
  }

  /** One pass over the pairs answers every question until the next step. */
  private void markTouchers(BodyList bodies) {
    touchersStale = false;
    touchers = touchers.length < bodies.size ? new boolean[2 * bodies.size] : touchers;
    Arrays.fill(touchers, false);
    PairArray all = physics.pairs.all;
    for (int i = 0; i < all.size; i++) {
      Pair pair = all.items[i];
      if (pair.touching) {
        touchers[pair.low.index] = true;
        touchers[pair.high.index] = true;
      }
    }
  }
}
