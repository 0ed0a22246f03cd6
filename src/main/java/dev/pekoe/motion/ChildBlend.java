package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/**
 * Places children between two ticks. A child that moved in a straight line between its two places
 * would cut the corner as its parent turns, and come loose from a fast one. So it is its local pose
 * that is blended, and that is put on the parent as the parent is drawn.
 */
final class ChildBlend {
  private final ChildIndex tree = new ChildIndex();
  private final Poses now = new Poses(tree);
  private final Poses drawn = new Poses(tree);
  private final Pose parent = new Pose();
  private final Pose local = new Pose();
  private final Pose earlier = new Pose();

  /** Whether {@link #pose} has the entity with an index. */
  boolean covers(int index) {
    return tree.isChild(index);
  }

  /** It is good until the next call. */
  Pose pose(int index) {
    return drawn.get(index, local);
  }

  /** Call this once a tick, to give memory back after most children have left. */
  void trim(World world) {
    if (tree.trim(world)) {
      now.fitIndex();
      drawn.fitIndex();
    }
  }

  void update(World world, Interpolation between) {
    tree.build(world);
    tree.sort();
    if (tree.count() > 0) {
      now.read(world);
      drawn.fitIndex();
    }
    for (int i = 0; i < tree.count(); i++) {
      Entity child = world.entityAt(tree.child(i));
      Entity above = world.entityAt(tree.parentOf(tree.child(i)));
      if (child != null && above != null) {
        blend(child, above, between);
      }
    }
  }

  private void blend(Entity child, Entity above, Interpolation between) {
    boolean upright = tree.isUpright(child.index());
    now.get(child.index(), local).toLocal(now.get(above.index(), parent), upright);
    if (between.recall(child, earlier) && between.recall(above, parent)) {
      earlier.toLocal(parent, upright);
      double back = 1 - between.progress();
      double dx = local.x - earlier.x;
      double dy = local.y - earlier.y;
      double share = Maths.length(dx, dy) <= Interpolation.JUMP_ALLOWANCE ? back : 0;
      double turn = Maths.wrapAngle(local.angle - earlier.angle);
      local.set(local.x - dx * share, local.y - dy * share, local.angle - turn * back);
    }
    if (tree.isChild(above.index())) {
      drawn.get(above.index(), parent);
    } else {
      between.blendAlone(above, now.get(above.index(), parent));
    }
    drawn.put(child.index(), local.toWorld(parent, upright));
  }
}
