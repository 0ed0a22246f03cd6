package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.Objects;

/** Works out each child's place in the world, parents first, and writes it to the child. */
final class ChildPlacer {
  private final ChildIndex tree = new ChildIndex();
  private final Poses poses = new Poses(tree);
  private final Pose parent = new Pose();
  private final Pose pose = new Pose();

  /** Call this once a tick, to give memory back after most children have left. */
  void trim(World world) {
    if (tree.trim(world)) {
      poses.fitIndex();
    }
  }

  void run(World world) {
    tree.build(world);
    int stray = tree.sort();
    if (stray != ChildIndex.NONE) {
      throw cycleAbove(world, stray);
    } else if (tree.count() == 0) {
      return;
    }
    poses.read(world);
    for (Table table : world.query(Parent.class).tables()) {
      ParentColumns links = ChildIndex.linksIn(table);
      for (int row = 0; row < table.size(); row++) {
        if (tree.isChild(table.index(row))) {
          poses.put(table.index(row), links.x[row], links.y[row], links.angle[row]);
        }
      }
    }
    for (int i = 0; i < tree.count(); i++) {
      int child = tree.child(i);
      poses.get(tree.parentOf(child), parent);
      poses.put(child, poses.get(child, pose).toWorld(parent, tree.isUpright(child)));
    }
    for (Table table : world.query(Parent.class).tables()) {
      write(world, table);
    }
  }

  private void write(World world, Table table) {
    boolean whole = table.has(Position.class) && table.has(Rotation.class);
    PositionColumns position = whole ? PositionColumns.of(table) : null;
    RotationColumns rotation = whole ? RotationColumns.of(table) : null;
    KinematicMover mover = KinematicMover.of(world);
    KinematicMover pusher = mover != null && table.has(mover.body()) ? mover : null;
    for (int row = 0; row < table.size(); row++) {
      if (!tree.isChild(table.index(row))) {
        continue;
      }
      poses.get(table.index(row), pose);
      if (position == null || rotation == null) {
        world.add(table.entity(row), new Position(pose.x, pose.y));
        world.add(table.entity(row), new Rotation(pose.angle));
        continue;
      }
      if (pusher != null && isStep(pose.x - position.x[row], pose.y - position.y[row])) {
        pusher.sweep().to(world, table.entity(row), new Position(pose.x, pose.y));
      }
      position.x[row] = pose.x;
      position.y[row] = pose.y;
      rotation.angle[row] = pose.angle;
    }
  }

  /** A solid pushes what is in its way, but not all that lies between it and a teleport's end. */
  private static boolean isStep(double dx, double dy) {
    double squared = dx * dx + dy * dy;
    return squared > 0 && squared <= Interpolation.JUMP_ALLOWANCE * Interpolation.JUMP_ALLOWANCE;
  }

  private IllegalStateException cycleAbove(World world, int stray) {
    // Sorting cut the links of the cycle.
    tree.build(world);
    int index = stray;
    // After as many steps as there are entities, the walk is on the cycle itself.
    for (int steps = world.entityCount(); steps > 0; steps--) {
      index = tree.parentOf(index);
    }
    Entity member = Objects.requireNonNull(world.entityAt(index));
    return new IllegalStateException(
        "The parents make a cycle: "
            + member
            + " is its own ancestor, by way of its parent, "
            + world.entityAt(tree.parentOf(index)));
  }
}
