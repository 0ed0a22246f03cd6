package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.collision.internal.lists.IndexSorter;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateVisitor;
import dev.pekoe.internal.WholeProgram;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.Arrays;
import java.util.List;

/**
 * Estimates the steady force on each body that bounces, such as gravity. Games apply forces
 * themselves, so it shows only as the speed that a body gains between one response and the next.
 * The estimate is the smaller gain of the last two ticks, so a single kick counts for nothing.
 *
 * <p>Above 1,000 bodies, a body is tracked only from its first contact until its velocity stops
 * changing, so a crowd with no gravity costs little.
 */
public final class GravityEstimator {
  private static final int MAX_ALWAYS_TRACKED = 1000;

  private static final int INDEX = 0;
  private static final int GENERATION = 1;

  /** Each of these is an x and then a y. */
  private static final int LAST_VELOCITY = 2;

  private static final int GAIN = 4;
  private static final int GRAVITY = 6;
  private static final int STRIDE = 8;

  private DoubleList tracked = new DoubleList();
  private DoubleList spare = new DoubleList();

  /** By entity index: where its values end in {@link #tracked}, or 0. */
  private int[] ends = new int[0];

  private final IntList rows = new IntList();
  private final IndexSorter sorter = new IndexSorter();
  private int measuredAt = -1;

  /** Call it before a system changes any velocity. Only the first call in a tick counts. */
  void measure(World world) {
    if (!isNeeded() || measuredAt == world.revision()) {
      return;
    }
    measuredAt = world.revision();
    List<Table> bouncers = bouncers(world);
    List<Table> confined = onlyConfined(world);
    boolean all = count(bouncers) + count(confined) <= MAX_ALWAYS_TRACKED;
    reserve(world.indexLimit());
    if (HighWaterMark.isFarBelow(tracked.size, spare.values.length / 2)) {
      spare = new DoubleList();
      rows.size = 0;
      rows.trim();
    }
    spare.size = 0;
    measure(bouncers, all);
    measure(confined, all);
    index(false);
    DoubleList next = spare;
    spare = tracked;
    tracked = next;
    if (HighWaterMark.isFarBelow(world.indexLimit(), ends.length)) {
      ends = new int[world.indexLimit()];
    }
    index(true);
  }

  private void measure(List<Table> tables, boolean all) {
    for (int i = 0; i < tables.size() && (all || tracked.size > 0); i++) {
      Table table = tables.get(i);
      VelocityColumns velocity = VelocityColumns.of(table);
      listRows(table, all);
      for (int at = 0; at < rows.size; at++) {
        int row = rows.values[at];
        measure(table.index(row), table.generation(row), velocity.dx[row], velocity.dy[row], all);
      }
    }
  }

  /** Lists, in order, all of a table's rows or those of the tracked bodies. */
  private void listRows(Table table, boolean all) {
    rows.size = 0;
    if (all || tracked.size > table.size()) {
      for (int row = 0; row < table.size(); row++) {
        if (all || ends[table.index(row)] != 0) {
          rows.add(row);
        }
      }
      return;
    }
    // In a large crowd, only the few that have met something are tracked.
    for (int at = 0; at < tracked.size; at += STRIDE) {
      int row = table.rowOf(SpatialHash.toInt(tracked.values[at + INDEX]));
      if (row >= 0) {
        rows.add(row);
      }
    }
    sorter.sort(rows, 0, table.size());
  }

  private void measure(int index, int generation, double dx, double dy, boolean all) {
    double[] values = tracked.values;
    int at = ends[index] - STRIDE;
    boolean known = at >= 0 && values[at + GENERATION] == generation;
    double gainX = known ? dx - values[at + LAST_VELOCITY] : 0;
    double gainY = known ? dy - values[at + LAST_VELOCITY + 1] : 0;
    if (all || gainX != 0 || gainY != 0) {
      double gravityX = known ? steady(gainX, values[at + GAIN]) : 0;
      double gravityY = known ? steady(gainY, values[at + GAIN + 1]) : 0;
      spare.add(index, generation, dx, dy).add(gainX, gainY, gravityX, gravityY);
    }
  }

  private static double steady(double gain, double lastGain) {
    return gain * lastGain > 0 ? Math.abs(gain) < Math.abs(lastGain) ? gain : lastGain : 0;
  }

  /** Starts to track a body that has met something. */
  public void track(int index, int generation) {
    reserve(index + 1);
    if (ends[index] == 0) {
      ends[index] = tracked.add(index, generation, 0, 0).add(0, 0, 0, 0).size;
    }
  }

  double along(boolean x, int index) {
    int end = index < ends.length ? ends[index] : 0;
    return end == 0 ? 0 : tracked.values[end - STRIDE + GRAVITY + (x ? 0 : 1)];
  }

  /** Call it when a system has changed all the velocities that it will. */
  void noteVelocities(World world) {
    if (isNeeded()) {
      reserve(world.indexLimit());
      noteVelocities(bouncers(world));
      noteVelocities(onlyConfined(world));
    }
  }

  private void noteVelocities(List<Table> tables) {
    for (int i = 0; i < tables.size() && tracked.size > 0; i++) {
      Table table = tables.get(i);
      VelocityColumns velocity = VelocityColumns.of(table);
      listRows(table, false);
      for (int at = 0; at < rows.size; at++) {
        int row = rows.values[at];
        int start = ends[table.index(row)] - STRIDE;
        tracked.values[start + LAST_VELOCITY] = velocity.dx[row];
        tracked.values[start + LAST_VELOCITY + 1] = velocity.dy[row];
      }
    }
  }

  int savedLength() {
    return tracked.size;
  }

  void save(StateBuffer out) {
    out.writeDoubles(tracked.values, tracked.size, GravityEstimator::show);
  }

  void restore(StateCursor in, int indexLimit) {
    index(false);
    in.readDoubles(tracked::resize);
    reserve(indexLimit);
    index(true);
  }

  private static void show(
      double[] values, int length, StateVisitor visitor, StateBuffer.Scope scope) {
    for (int at = 0; at < length; at++) {
      visitor.field("pull", values[at]);
    }
  }

  private void index(boolean set) {
    for (int at = 0; at < tracked.size; at += STRIDE) {
      ends[SpatialHash.toInt(tracked.values[at + INDEX])] = set ? at + STRIDE : 0;
    }
  }

  private void reserve(int limit) {
    if (ends.length < limit) {
      ends = Arrays.copyOf(ends, limit + limit / 2);
    }
  }

  private static boolean isNeeded() {
    return WholeProgram.uses(Bounce.class) || WholeProgram.uses(Confined.class);
  }

  private static List<Table> bouncers(World world) {
    return world.query(Velocity.class, Bounce.class).tables();
  }

  private static List<Table> onlyConfined(World world) {
    return world.query(Velocity.class, Confined.class).without(Bounce.class).tables();
  }

  private static int count(List<Table> tables) {
    int count = 0;
    for (int i = 0; i < tables.size(); i++) {
      count += tables.get(i).size();
    }
    return count;
  }
}
