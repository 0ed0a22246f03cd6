package dev.pekoe.motion;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;

/** A pose for each parent and child, by entity index. */
final class Poses {
  private double[] values = new double[0];

  void reserve(World world) {
    if (values.length < 3 * world.indexLimit()) {
      values = new double[3 * (world.indexLimit() + world.indexLimit() / 2)];
    }
  }

  /** Reads where the members of a tree are now. What one lacks counts as 0. */
  void read(World world, ChildIndex tree) {
    reserve(world);
    for (int i = 0; i < tree.count(); i++) {
      put(tree.child(i), 0, 0, 0);
      put(tree.parentOf(tree.child(i)), 0, 0, 0);
    }
    for (Table table : world.query(Position.class).tables()) {
      read(table, PositionColumns.of(table).x, 0, tree);
      read(table, PositionColumns.of(table).y, 1, tree);
    }
    for (Table table : world.query(Rotation.class).tables()) {
      read(table, RotationColumns.of(table).angle, 2, tree);
    }
  }

  private void read(Table table, double[] column, int part, ChildIndex tree) {
    for (int row = 0; row < table.size(); row++) {
      if (tree.includes(table.index(row))) {
        values[3 * table.index(row) + part] = column[row];
      }
    }
  }

  Pose get(int index, Pose out) {
    return out.set(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
  }

  void put(int index, Pose pose) {
    put(index, pose.x, pose.y, pose.angle);
  }

  void put(int index, double x, double y, double angle) {
    values[3 * index] = x;
    values[3 * index + 1] = y;
    values[3 * index + 2] = angle;
  }
}
