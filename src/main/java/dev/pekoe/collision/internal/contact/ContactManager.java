package dev.pekoe.collision.internal.contact;

import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.broadphase.TurnedColliders;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.lists.PairSorter;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs detection, and holds its result: this tick's contacts, those that have ended, and the
 * bounces.
 */
public final class ContactManager implements Stateful {
  /** The paths that fast bodies really took, once response has deflected them. */
  public interface TurnedPaths {
    /** Whether either of two shapes has such a path. */
    boolean cover(int a, int b);

    double time(int a, int b);

    double x(int index, double time);

    double y(int index, double time);
  }

  /** After this many detections with the same pairs, no contact is new or has just ended. */
  private static final int SETTLED = 2;

  public final BroadPhase broadPhase = new BroadPhase();
  public ContactList live = new ContactList();
  public final ContactList ended = new ContactList();

  /** This tick's bounces: the index and generation of a body, then those of a solid. */
  public final IntList bounces = new IntList();

  public final World world;
  public final OverlappingPairs pairs = new OverlappingPairs(broadPhase.shapes);
  private ContactList earlier = new ContactList();

  /**
   * Contact numbers, earliest first. Empty when nothing is fast, since entity order then serves.
   */
  private final IntList byTime = new IntList();

  /** Working memory for saving and restoring a list. */
  private final IntList saved = new IntList();

  private final HighWaterMark contactCount = new HighWaterMark();
  private double[] times = new double[0];
  private int detectedOn = -1;

  /** For how many detections physics has had the same pairs, and there have been no others. */
  private int unchangedFor;

  private @Nullable TurnedPaths turnedPaths;

  /** By index, worked out when first asked for. */
  private boolean[] involved = new boolean[0];

  private int involvedAt = -1;

  public ContactManager(World world) {
    this.world = world;
  }

  /** Whether the lists are this tick's. From a tick's start until detection, they read as empty. */
  public boolean areCurrent() {
    return detectedOn == world.tick();
  }

  public int count() {
    return areCurrent() ? live.size() : 0;
  }

  /** The number of the contact that is {@code rank}th in time. */
  public int inTimeOrder(int rank) {
    return byTime.size == 0 ? rank : byTime.values[rank];
  }

  public boolean involves(int index) {
    if (involvedAt != world.revision()) {
      listInvolved();
    }
    return index < involved.length && involved[index];
  }

  private void listInvolved() {
    if (involved.length < world.indexLimit()) {
      involved = new boolean[world.indexLimit() + world.indexLimit() / 8];
    }
    Arrays.fill(involved, false);
    if (areCurrent()) {
      live.flagEntities(involved);
    }
    involvedAt = world.revision();
  }

  public void detect() {
    broadPhase.build(world);
    pairs.clear();
    broadPhase.findPairs(pairs);
    TurnedColliders physics = broadPhase.sync.turned;
    bounces.size = 0;
    detectedOn = world.tick();
    if (physics != null) {
      pairs.flush(0);
      unchangedFor = physics.detect() || pairs.found.size > 0 ? 0 : unchangedFor + 1;
      if (unchangedFor > SETTLED) {
        unchangedFor = SETTLED;
        involvedAt = -1;
        return;
      }
    }
    ContactList spare = earlier;
    earlier = live;
    live = spare;
    commitPairs(null);
    if (contactCount.hasFallenTo(live.size() + earlier.size())) {
      releaseMemory();
    }
  }

  private void releaseMemory() {
    pairs.trim();
    live.trim();
    earlier.trim();
    ended.trim();
    saved.trim();
    byTime.trim();
    bounces.trim();
    times = new double[0];
  }

  /**
   * Makes {@link #pairs} this tick's contacts. Response calls it again when it has turned a fast
   * body.
   */
  public void commitPairs(@Nullable TurnedPaths turned) {
    turnedPaths = turned;
    involvedAt = -1;
    IntList found = PairFilter.withoutIgnored(world, pairs.sorted(world.indexLimit()));
    TurnedColliders physics = broadPhase.sync.turned;
    if (physics == null) {
      live.update(
          earlier,
          found,
          broadPhase.shapes.generations,
          broadPhase.shapes.generationsVersion,
          ended);
    } else {
      unchangedFor = turned == null ? unchangedFor : 0;
      live.update(
          earlier,
          withTurned(found, physics.touching()),
          physics.generations(),
          ContactList.UNKNOWN,
          ended);
    }
    byTime.size = 0;
    if (broadPhase.shapes.swept) {
      orderByTime();
    }
  }

  /** Response hands back some of the turned pairs with its own, so those are taken out first. */
  private IntList withTurned(IntList found, IntList touching) {
    int kept = 0;
    for (int at = 0; at < found.size; at += 2) {
      if (isUpright(found.values[at], found.values[at + 1])) {
        found.values[kept++] = found.values[at];
        found.values[kept++] = found.values[at + 1];
      }
    }
    found.size = kept;
    if (kept > 0) {
      PairSorter.merge(touching, found);
    }
    return kept > 0 ? found : touching;
  }

  private boolean isUpright(int a, int b) {
    return broadPhase.shapes.generations[a] != 0 && broadPhase.shapes.generations[b] != 0;
  }

  public void addBounce(int body, int solid) {
    if (areCurrent()) {
      bounces.add(body);
      bounces.add(broadPhase.shapes.generations[body]);
      bounces.add(solid);
      // A grid of tiles, or a turned collider, has no shape here.
      Entity grid = broadPhase.shapes.generations[solid] == 0 ? world.entityAt(solid) : null;
      bounces.add(grid == null ? broadPhase.shapes.generations[solid] : grid.generation());
    }
  }

  /** Fills a manifold, and returns the share of the tick at which the two met. */
  public double describe(int a, int b, Manifold out) {
    ShapeStore shapes = broadPhase.shapes;
    // The lower index always goes first, so that ties give opposite normals in the two orders.
    int low = Math.min(a, b);
    int high = Math.max(a, b);
    double time = time(low, high);
    TurnedPaths turned = turnedPaths != null && turnedPaths.cover(a, b) ? turnedPaths : null;
    NarrowPhase.describe(
        shapes,
        low,
        high,
        turned == null ? shapes.xAt(low, time) : turned.x(low, time),
        turned == null ? shapes.yAt(low, time) : turned.y(low, time),
        turned == null ? shapes.xAt(high, time) : turned.x(high, time),
        turned == null ? shapes.yAt(high, time) : turned.y(high, time),
        out);
    if (a != low) {
      out.normalX = 0 - out.normalX;
      out.normalY = 0 - out.normalY;
    }
    return time;
  }

  private double time(int a, int b) {
    return turnedPaths != null && turnedPaths.cover(a, b)
        ? turnedPaths.time(a, b)
        : NarrowPhase.time(broadPhase.shapes, a, b);
  }

  private void orderByTime() {
    int count = live.size();
    if (times.length < count) {
      times = new double[2 * count];
    }
    for (int i = 0; i < count; i++) {
      int a = live.index(i, 0);
      int b = live.index(i, 1);
      TurnedColliders physics = broadPhase.sync.turned;
      times[i] = physics == null || isUpright(a, b) ? time(a, b) : physics.time(a, b);
      if (times[i] < 1) {
        byTime.add(i);
      }
    }
    byTime.sort(0, times);
    for (int i = 0; i < count; i++) {
      if (times[i] >= 1) {
        byTime.add(i);
      }
    }
  }

  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    live.save(out, ContactList::show, saved);
    ended.save(out, null, saved);
    byTime.save(out, null);
    bounces.save(out, null);
    out.keepInt(detectedOn);
  }

  @Override
  public void restore(StateReader in) {
    live.restore(in, saved);
    // The ended pairs share their generations with the earlier list.
    earlier = new ContactList();
    ended.restore(in, saved);
    byTime.restore(in);
    bounces.restore(in);
    detectedOn = in.readInt();
    unchangedFor = 0;
  }
}
