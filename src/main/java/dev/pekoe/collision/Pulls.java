package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateVisitor;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.Arrays;
import java.util.List;

/**
 * Learns the steady force on each body that bounces, such as gravity. Games apply forces
 * themselves, so it shows only as the speed that a body gains between one response and the next.
 * What it has gained in each of the last two ticks is its pull. A single kick is none.
 *
 * <p>In a crowd, a body is watched only from when it meets something until it gains nothing, so a
 * gas costs next to nothing.
 */
final class Pulls {
  private static final int CROWD = 1000;

  private static final int INDEX = 0;
  private static final int GENERATION = 1;

  /** Each of these is an x and then a y. */
  private static final int LEFT_WITH = 2;

  private static final int GAIN = 4;
  private static final int PULL = 6;
  private static final int STRIDE = 8;

  private DoubleList watched = new DoubleList();
  private DoubleList spare = new DoubleList();

  /** By entity index: where its values end in {@link #watched}, or 0. */
  private int[] ends = new int[0];

  private int measuredAt = -1;

  /** Call it before a system changes any velocity. Only the first call in a tick counts. */
  void measure(World world) {
    if (measuredAt == world.revision()) {
      return;
    }
    measuredAt = world.revision();
    List<Table> bouncers = bouncers(world);
    List<Table> confined = onlyConfined(world);
    boolean all = count(bouncers) + count(confined) <= CROWD;
    reserve(world.indexLimit());
    spare.size = 0;
    measure(bouncers, all);
    measure(confined, all);
    index(false);
    DoubleList next = spare;
    spare = watched;
    watched = next;
    index(true);
  }

  private void measure(List<Table> tables, boolean all) {
    for (int i = 0; i < tables.size() && (all || watched.size > 0); i++) {
      Table table = tables.get(i);
      VelocityColumns velocity = VelocityColumns.of(table);
      int[] known = ends;
      for (int row = 0, rows = table.size(); row < rows; row++) {
        if (all || known[table.index(row)] != 0) {
          measure(table.index(row), table.generation(row), velocity.dx[row], velocity.dy[row], all);
        }
      }
    }
  }

  private void measure(int index, int generation, double dx, double dy, boolean all) {
    double[] values = watched.values;
    int at = ends[index] - STRIDE;
    boolean known = at >= 0 && values[at + GENERATION] == generation;
    double gainX = known ? dx - values[at + LEFT_WITH] : 0;
    double gainY = known ? dy - values[at + LEFT_WITH + 1] : 0;
    if (all || gainX != 0 || gainY != 0) {
      double pullX = known ? steady(gainX, values[at + GAIN]) : 0;
      double pullY = known ? steady(gainY, values[at + GAIN + 1]) : 0;
      spare.add(index, generation, dx, dy).add(gainX, gainY, pullX, pullY);
    }
  }

  private static double steady(double gain, double lastGain) {
    return gain * lastGain > 0 ? Math.abs(gain) < Math.abs(lastGain) ? gain : lastGain : 0;
  }

  /** Starts to watch a body that has met something. */
  void watch(int index, int generation) {
    reserve(index + 1);
    if (ends[index] == 0) {
      ends[index] = watched.add(index, generation, 0, 0).add(0, 0, 0, 0).size;
    }
  }

  double along(boolean x, int index) {
    int end = index < ends.length ? ends[index] : 0;
    return end == 0 ? 0 : watched.values[end - STRIDE + PULL + (x ? 0 : 1)];
  }

  /** Call it when a system has changed all the velocities that it will. */
  void noteVelocities(World world) {
    reserve(world.indexLimit());
    noteVelocities(bouncers(world));
    noteVelocities(onlyConfined(world));
  }

  private void noteVelocities(List<Table> tables) {
    for (int i = 0; i < tables.size() && watched.size > 0; i++) {
      Table table = tables.get(i);
      VelocityColumns velocity = VelocityColumns.of(table);
      int[] known = ends;
      for (int row = 0, rows = table.size(); row < rows; row++) {
        int end = known[table.index(row)];
        if (end != 0) {
          watched.values[end - STRIDE + LEFT_WITH] = velocity.dx[row];
          watched.values[end - STRIDE + LEFT_WITH + 1] = velocity.dy[row];
        }
      }
    }
  }

  int savedLength() {
    return watched.size;
  }

  void save(StateBuffer out) {
    out.writeDoubles(watched.values, watched.size, Pulls::show);
  }

  void restore(StateCursor in, int indexLimit) {
    index(false);
    in.readDoubles(watched::resize);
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
    for (int at = 0; at < watched.size; at += STRIDE) {
      ends[Lattice.whole(watched.values[at + INDEX])] = set ? at + STRIDE : 0;
    }
  }

  private void reserve(int limit) {
    if (ends.length < limit) {
      ends = Arrays.copyOf(ends, limit + limit / 2);
    }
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
