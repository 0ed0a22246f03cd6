package dev.pekoe.motion;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;

/** A pose for each parent and child in a {@link ChildIndex}. The methods take entity indexes. */
final class Poses {
  private final ChildIndex tree;
  private double[] values = new double[0];

  Poses(ChildIndex tree) {
    this.tree = tree;
  }

  /** Call this whenever the index may have grown or shrunk. */
  void fitIndex() {
    if (values.length != 3 * tree.capacity()) {
      values = new double[3 * tree.capacity()];
    }
  }

  /** Reads where the members of the index are now. A missing position or rotation counts as 0. */
  void read(World world) {
    fitIndex();
    for (int i = 0; i < tree.count(); i++) {
      put(tree.child(i), 0, 0, 0);
      put(tree.parentOf(tree.child(i)), 0, 0, 0);
    }
    for (Table table : world.query(Position.class).tables()) {
      read(table, PositionColumns.of(table).x, 0);
      read(table, PositionColumns.of(table).y, 1);
    }
    for (Table table : world.query(Rotation.class).tables()) {
      read(table, RotationColumns.of(table).angle, 2);
    }
  }

  private void read(Table table, double[] column, int part) {
    for (int row = 0; row < table.size(); row++) {
      int slot = tree.slotOf(table.index(row));
      if (slot != ChildIndex.NONE) {
        values[3 * slot + part] = column[row];
      }
    }
  }

  Pose get(int index, Pose out) {
    int at = 3 * tree.slotOf(index);
    return out.set(values[at], values[at + 1], values[at + 2]);
  }

  void put(int index, Pose pose) {
    put(index, pose.x, pose.y, pose.angle);
  }

  void put(int index, double x, double y, double angle) {
    int at = 3 * tree.slotOf(index);
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = angle;
  }
}
