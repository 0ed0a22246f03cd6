package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The contacts that last from tick to tick, which is all the state that collisions have. */
final class Contacts implements Stateful {
  /** The true paths of fast bodies, once response has turned them. */
  interface Routes {
    /** Whether either of two shapes has such a path. */
    boolean cover(int a, int b);

    double time(int a, int b);

    double x(int index, double time);

    double y(int index, double time);
  }

  final BroadPhase broadPhase = new BroadPhase();
  ContactList live = new ContactList();
  final ContactList ended = new ContactList();

  /** This tick's bounces: the index and generation of a body, then those of a solid. */
  final IntList bounces = new IntList();

  final World world;
  final Pairs pairs = new Pairs(broadPhase.shapes);
  private ContactList earlier = new ContactList();

  /**
   * Contact numbers, earliest first. Empty when nothing is fast, since entity order then serves.
   */
  private final IntList byTime = new IntList();

  private double[] times = new double[0];
  private int detectedOn = -1;
  private @Nullable Routes routes;

  /** By index, worked out when first asked for. */
  private boolean[] involved = new boolean[0];

  private int involvedAt = -1;

  Contacts(World world) {
    this.world = world;
  }

  /** Whether the lists are this tick's. From a tick's start until detection, they read as empty. */
  boolean areCurrent() {
    return detectedOn == world.tick();
  }

  int count() {
    return areCurrent() ? live.size() : 0;
  }

  /** The number of the contact that is {@code rank}th in time. */
  int inTimeOrder(int rank) {
    return byTime.size == 0 ? rank : byTime.values[rank];
  }

  boolean involves(int index) {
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

  void detect() {
    broadPhase.build(world);
    pairs.clear();
    broadPhase.findPairs(world, pairs);
    ContactList spare = earlier;
    earlier = live;
    live = spare;
    bounces.size = 0;
    amend(null);
    detectedOn = world.tick();
  }

  /** Makes what {@link #pairs} holds this tick's contacts. */
  void amend(@Nullable Routes turned) {
    routes = turned;
    involvedAt = -1;
    live.follow(earlier, pairs.sorted(world.indexLimit()), broadPhase.shapes.generations, ended);
    byTime.size = 0;
    if (broadPhase.shapes.swept) {
      orderByTime();
    }
  }

  void addBounce(int body, int solid) {
    if (areCurrent()) {
      bounces.add(body);
      bounces.add(broadPhase.shapes.generations[body]);
      bounces.add(solid);
      // A grid of tiles has no shape of its own.
      Entity grid = broadPhase.shapes.generations[solid] == 0 ? world.entityAt(solid) : null;
      bounces.add(grid == null ? broadPhase.shapes.generations[solid] : grid.generation());
    }
  }

  void describe(int a, int b, Contact out) {
    Shapes shapes = broadPhase.shapes;
    // The lower index always goes first, so that ties give opposite normals in the two orders.
    int low = Math.min(a, b);
    int high = Math.max(a, b);
    double time = time(low, high);
    Routes turned = routes != null && routes.cover(a, b) ? routes : null;
    NarrowPhase.describe(
        shapes,
        low,
        high,
        turned == null ? shapes.xAt(low, time) : turned.x(low, time),
        turned == null ? shapes.yAt(low, time) : turned.y(low, time),
        turned == null ? shapes.xAt(high, time) : turned.x(high, time),
        turned == null ? shapes.yAt(high, time) : turned.y(high, time),
        out);
    out.time = time;
    if (a != low) {
      out.normalX = 0 - out.normalX;
      out.normalY = 0 - out.normalY;
    }
  }

  private double time(int a, int b) {
    return routes != null && routes.cover(a, b)
        ? routes.time(a, b)
        : NarrowPhase.time(broadPhase.shapes, a, b);
  }

  private void orderByTime() {
    int count = live.size();
    if (times.length < count) {
      times = new double[2 * count];
    }
    for (int i = 0; i < count; i++) {
      times[i] = time(live.index(i, 0), live.index(i, 1));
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
    live.store.save(out, ContactList::show);
    ended.store.save(out, null);
    byTime.save(out, null);
    bounces.save(out, null);
    out.keepInt(detectedOn);
  }

  @Override
  public void restore(StateReader in) {
    live.store.restore(in);
    ended.store.restore(in);
    byTime.restore(in);
    bounces.restore(in);
    detectedOn = in.readInt();
  }
}
