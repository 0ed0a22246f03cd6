package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.lists.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups the awake bodies that touch or are joined, and deals the groups and their constraints into
 * batches. Nothing is done while the same constraints stay active.
 */
final class Islands {
  /** A batch takes no further island once it has this many bodies. */
  private static final int FULL = 96;

  final List<Batch> batches = new ArrayList<>();
  int batchCount;

  /** The solids that move by themselves. */
  final BodyList kinematic = new BodyList();

  boolean stale;
  private final PhysicsWorld physics;
  private final PairArray active = new PairArray();
  private final Interleaver interleaver = new Interleaver();
  private final List<Island> islands = new ArrayList<>();

  /** For each level, the batch that is being filled. */
  private final @Nullable Batch[] open = new Batch[Batch.LEVELS];

  /** By index: a forest in which each root is its island's lowest index, and then the island. */
  private int[] parents = {};

  private Island[] byIndex = {};

  Islands(PhysicsWorld physics) {
    this.physics = physics;
    batches.add(new Batch());
  }

  /** The island of an awake body that has a mass. */
  Island of(Body body) {
    return byIndex[body.index];
  }

  void arrange() {
    if (stale) {
      stale = false;
      link();
      deal(survey());
    }
  }

  private void link() {
    int limit = physics.bodies.all.size;
    if (parents.length < limit) {
      parents = new int[2 * limit];
      byIndex = new Island[2 * limit];
    }
    IntList moving = physics.bodies.movingIndexes;
    for (int i = 0; i < moving.size; i++) {
      parents[moving.values[i]] = moving.values[i];
    }
    active.size = 0;
    Pair[] awake = physics.pairs.awake.items;
    for (int i = 0, count = physics.pairs.awake.size; i < count; i++) {
      Pair pair = awake[i];
      if (pair.active) {
        active.add(pair);
        if (!pair.grounded) {
          join(pair);
        }
      }
    }
    List<JointConstraint> joints = physics.joints.awake;
    for (int i = 0; i < joints.size(); i++) {
      if (!joints.get(i).grounded) {
        join(joints.get(i));
      }
    }
  }

  private void join(Constraint constraint) {
    int one = root(constraint.firstIndex);
    int other = root(constraint.secondIndex);
    parents[Math.max(one, other)] = Math.min(one, other);
  }

  private int root(int index) {
    int[] above = parents;
    int at = index;
    while (above[at] != at) {
      above[at] = above[above[at]];
      at = above[at];
    }
    return at;
  }

  /** Returns how many islands there are. */
  private int survey() {
    int count = 0;
    kinematic.size = 0;
    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      if (body.dynamic) {
        // A root comes before the rest of its island.
        int root = root(body.index);
        if (root == body.index) {
          if (count == islands.size()) {
            islands.add(new Island(batches.get(0)));
          }
          byIndex[root] = islands.get(count++);
          byIndex[root].start(root);
        }
        byIndex[body.index] = byIndex[root];
        byIndex[root].add(body);
      } else if (body.isSolid() || body.jointed) {
        kinematic.add(body);
      }
    }
    for (int i = 0; i < active.size; i++) {
      Pair pair = active.items[i];
      byIndex[pair.secondIndex].contacts++;
      byIndex[pair.secondIndex].strained |= pair.strained;
    }
    List<JointConstraint> joints = physics.joints.awake;
    for (int i = 0; i < joints.size(); i++) {
      byIndex[joints.get(i).secondIndex].anchored |= joints.get(i).grounded;
    }
    return count;
  }

  private void deal(int count) {
    batchCount = 0;
    Arrays.fill(open, null);
    for (int i = 0; i < count; i++) {
      Island island = islands.get(i);
      island.batch = batchFor(island.level(physics.gravity));
      island.batch.weight += island.size();
    }
    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      if (moving.items[i].dynamic) {
        of(moving.items[i]).batch.bodies.add(moving.items[i]);
      }
    }
    for (int i = 0; i < active.size; i++) {
      byIndex[active.items[i].secondIndex].batch.add(active.items[i]);
    }
    List<JointConstraint> joints = physics.joints.awake;
    for (int i = 0; i < joints.size(); i++) {
      byIndex[joints.get(i).secondIndex].batch.add(joints.get(i));
    }
    for (int i = 0; i < batchCount; i++) {
      Batch batch = batches.get(i);
      interleaver.order(batch.contacts.items, batch.contacts.size, parents.length);
      // In its own order, the pull of a chain that is hard pressed travels along it in one pass.
      interleaver.order(batch.joints, batch.level == 0 ? batch.jointCount : 0, parents.length);
    }
  }

  private Batch batchFor(int level) {
    Batch batch = open[level];
    if (batch == null || batch.weight >= FULL) {
      if (batchCount == batches.size()) {
        batches.add(new Batch());
      }
      batch = batches.get(batchCount++);
      batch.start(level);
      open[level] = batch;
    }
    return batch;
  }
}
