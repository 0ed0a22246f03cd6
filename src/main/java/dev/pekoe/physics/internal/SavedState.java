package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateVisitor;
import dev.pekoe.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the state of physics to flat arrays, and reads it back. What seldom changes has arrays of
 * its own, which snapshots then share. A contact saves the pose at which its points were found, and
 * not the points.
 */
final class SavedState {
  private static final int BODY_INTS = 6;
  private static final int JOINT_INTS = 7;
  private static final int JOINT_DOUBLES = 5;

  /** A contact's first value is its key times this, plus its level times 8 and three flags. */
  private static final double FLAGS = 32;

  private static final int RECYCLABLE = 1;
  private static final int HAS_PARTS = 2;
  private static final int STRAINED = 4;

  private final PhysicsWorld physics;
  private final IntList ints = new IntList();
  private final DoubleList keys = new DoubleList();
  private final DoubleList poses = new DoubleList();
  private final DoubleList impulses = new DoubleList();

  SavedState(PhysicsWorld physics) {
    this.physics = physics;
  }

  void save(StateBuffer out) {
    saveBodies(out);
    saveContacts(out);
    saveJoints(out);
    write(out, physics.pending);
  }

  /** Under the same gravity, points that were found at the same pose still hold. */
  void restore(StateCursor in, boolean sameGravity) {
    restoreBodies(in);
    restoreContacts(in, sameGravity);
    restoreJoints(in);
    in.readDoubles(physics.pending::resize);
  }

  /**
   * An index with no body keeps its last pose, which enters the hash if a rigid body takes that
   * index. So an exact copy holds those too. A rewind clears them, as a part of the run.
   */
  private void saveBodies(StateBuffer out) {
    boolean exact = !out.isMoment();
    BodyList all = physics.bodies.all;
    int[] values =
        ints.scratch(
            BODY_INTS
                * Math.min(all.size, physics.bodies.made + physics.bodies.vacantPoses.length));
    int at = 0;
    for (int i = 0; i < all.size; i++) {
      Body body = all.items[i];
      int pose = body.index < 0 ? physics.bodies.vacantPose(i) : body.seenPose;
      if (body.seenGeneration != 0 || (exact && pose != 0)) {
        values[at] = i;
        values[at + 1] = body.seenGeneration;
        values[at + 2] = body.seenDigest;
        values[at + 3] = pose;
        values[at + 4] = body.slowTicks;
        values[at + 5] = body.island;
        at += BODY_INTS;
      }
    }
    out.writeInts(values, at, SavedState::showBodies);
  }

  private void restoreBodies(StateCursor in) {
    BodyList all = physics.bodies.all;
    for (int i = 0; i < all.size; i++) {
      Body body = all.items[i];
      if (body.index >= 0) {
        body.seenGeneration = 0;
        body.seenPose = 0;
        body.slowTicks = 0;
        body.island = 0;
        physics.bodies.markDirty(body);
      }
    }
    physics.bodies.vacantPoses = new int[0];
    ints.restore(in);
    int[] values = ints.values;
    for (int at = 0; at < ints.size; at += BODY_INTS) {
      if ((values[at + 1] | values[at + 4] | values[at + 5]) == 0) {
        // It has no entity, and neither is it asleep nor slow.
        physics.bodies.restorePose(values[at], values[at + 3]);
        continue;
      }
      Body body = physics.bodies.at(values[at]);
      body.seenGeneration = values[at + 1];
      body.seenDigest = values[at + 2];
      body.seenPose = values[at + 3];
      body.slowTicks = values[at + 4];
      body.island = values[at + 5];
      physics.bodies.markDirty(body);
    }
  }

  private void saveContacts(StateBuffer out) {
    Pair[] pairs = physics.pairs.all.items;
    int count = physics.pairs.all.size;
    double[] keyValues = keys.resize(3 * count);
    double[] poseValues = poses.resize(4 * count);
    double[] impulseValues = impulses.resize(3 * count);
    int keyAt = 0;
    int poseAt = 0;
    int at = 0;
    for (int i = 0; i < count; i++) {
      Pair pair = pairs[i];
      if (!pair.active) {
        continue;
      }
      boolean hasParts = pair.lowPart + pair.highPart != 0;
      int flags =
          8 * pair.level
              + (pair.strained ? STRAINED : 0)
              + (pair.recyclable ? RECYCLABLE : 0)
              + (hasParts ? HAS_PARTS : 0);
      keyValues[keyAt++] = (pair.key * FLAGS + flags) * (pair.touching ? 1 : -1);
      if (hasParts) {
        keyValues[keyAt++] = pair.lowPart;
        keyValues[keyAt++] = pair.highPart;
      }
      if (pair.recyclable) {
        poseValues[poseAt] = pair.poseX;
        poseValues[poseAt + 1] = pair.poseY;
        poseValues[poseAt + 2] = pair.poseCos;
        poseValues[poseAt + 3] = pair.poseSin;
        poseAt += 4;
      }
      impulseValues[at] = pair.impulse1;
      impulseValues[at + 1] = pair.impulse2;
      impulseValues[at + 2] = pair.frictionImpulse;
      at += 3;
    }
    keys.size = keyAt;
    poses.size = poseAt;
    impulses.size = at;
    write(out, keys);
    write(out, poses);
    write(out, impulses);
  }

  /** Both lists are in the order of keys, so one walk finds the pairs that are still there. */
  private void restoreContacts(StateCursor in, boolean sameGravity) {
    double[] keyValues = in.readDoubles(keys::resize);
    double[] poseValues = in.readDoubles(poses::resize);
    double[] impulseValues = in.readDoubles(impulses::resize);
    PairList list = physics.pairs;
    list.mergeOffered();
    Pair[] pairs = list.all.items;
    int next = 0;
    for (int keyAt = 0, poseAt = 0, at = 0; keyAt < keys.size; at += 3) {
      double packed = keyValues[keyAt++];
      double key = Math.floor(Math.abs(packed) / FLAGS);
      int flags = SpatialHash.toInt(Math.abs(packed) - key * FLAGS);
      double lowPart = (flags & HAS_PARTS) != 0 ? keyValues[keyAt++] : 0;
      double highPart = (flags & HAS_PARTS) != 0 ? keyValues[keyAt++] : 0;
      while (next < list.all.size && pairs[next].compareTo(key, lowPart, highPart) < 0) {
        pairs[next++].clear();
      }
      boolean known = next < list.all.size && pairs[next].compareTo(key, lowPart, highPart) == 0;
      Pair pair = known ? pairs[next++] : offer(key, lowPart, highPart);
      pair.hasPoints &= sameGravity && pair.recyclable;
      pair.active = true;
      pair.touching = packed > 0;
      pair.level = flags >> 3;
      pair.strained = (flags & STRAINED) != 0;
      pair.recyclable = (flags & RECYCLABLE) != 0;
      pair.impulse1 = impulseValues[at];
      pair.impulse2 = impulseValues[at + 1];
      pair.frictionImpulse = impulseValues[at + 2];
      if (pair.recyclable) {
        pair.hasPoints &=
            pair.poseX == poseValues[poseAt]
                && pair.poseY == poseValues[poseAt + 1]
                && pair.poseCos == poseValues[poseAt + 2]
                && pair.poseSin == poseValues[poseAt + 3];
        pair.poseX = poseValues[poseAt];
        pair.poseY = poseValues[poseAt + 1];
        pair.poseCos = poseValues[poseAt + 2];
        pair.poseSin = poseValues[poseAt + 3];
        poseAt += 4;
      }
    }
    while (next < list.all.size) {
      pairs[next++].clear();
    }
    list.mergeOffered();
  }

  private Pair offer(double key, double lowPart, double highPart) {
    int low = Maths.floor(key / Pair.INDEXES);
    int high = Maths.floor(key - low * Pair.INDEXES);
    return physics.pairs.offer(physics.bodies.at(low), lowPart, physics.bodies.at(high), highPart);
  }

  private void saveJoints(StateBuffer out) {
    List<@Nullable JointSlot> slots = physics.joints.slots;
    ints.size = 0;
    impulses.size = 0;
    for (int i = 0; i < slots.size(); i++) {
      JointSlot slot = slots.get(i);
      if (slot == null || slot.seenGeneration == 0) {
        continue;
      }
      JointConstraint joint = slot.constraint;
      impulses.add(joint.impulseX, joint.impulseY, joint.forceX).add(joint.forceY, joint.torque);
      // Most joints have few rows or none, so a bit for each says which have an impulse.
      int rows = 0;
      for (int job = 0; job < JointConstraint.JOBS; job++) {
        if (joint.rowImpulses[job] != 0) {
          rows |= 1 << job;
          impulses.add(joint.rowImpulses[job]);
        }
      }
      int[] values = ints.reserve(JOINT_INTS);
      int at = ints.size;
      values[at] = slot.index;
      values[at + 1] = slot.seenGeneration;
      values[at + 2] = slot.seenDigest;
      values[at + 3] = slot.seenKind;
      values[at + 4] = slot.seenA;
      values[at + 5] = slot.seenB;
      values[at + 6] = 4 * rows + joint.level;
      ints.size += JOINT_INTS;
    }
    ints.save(out, SavedState::showInts);
    write(out, impulses);
  }

  private void restoreJoints(StateCursor in) {
    for (JointSlot slot : physics.joints.slots) {
      if (slot != null) {
        slot.seenGeneration = 0;
        slot.seenA = -1;
        slot.seenB = -1;
      }
    }
    ints.restore(in);
    double[] saved = in.readDoubles(impulses::resize);
    int[] values = ints.values;
    for (int at = 0, next = 0; at < ints.size; at += JOINT_INTS) {
      JointSlot slot = physics.joints.at(values[at]);
      JointConstraint joint = slot.constraint;
      slot.seenGeneration = values[at + 1];
      slot.seenDigest = values[at + 2];
      slot.seenKind = values[at + 3];
      slot.seenA = values[at + 4];
      slot.seenB = values[at + 5];
      joint.level = values[at + 6] & 3;
      joint.impulseX = saved[next];
      joint.impulseY = saved[next + 1];
      joint.forceX = saved[next + 2];
      joint.forceY = saved[next + 3];
      joint.torque = saved[next + 4];
      next += JOINT_DOUBLES;
      for (int job = 0; job < JointConstraint.JOBS; job++) {
        joint.rowImpulses[job] = (values[at + 6] & (4 << job)) != 0 ? saved[next++] : 0;
      }
    }
  }

  private static void write(StateBuffer out, DoubleList list) {
    out.writeDoubles(
        list.values,
        list.size,
        (values, length, visitor, scope) -> {
          visitor.field("numbers", length);
          for (int i = 0; i < length; i++) {
            visitor.field("number", values[i]);
          }
        });
  }

  /** Leaves out the indexes that have no body. */
  private static void showBodies(
      int[] values, int length, StateVisitor visitor, StateBuffer.Scope scope) {
    int[] shown = new int[length];
    int count = 0;
    for (int at = 0; at < length; at += BODY_INTS) {
      if (values[at + 1] != 0) {
        System.arraycopy(values, at, shown, count, BODY_INTS);
        count += BODY_INTS;
      }
    }
    showInts(shown, count, visitor, scope);
  }

  private static void showInts(
      int[] values, int length, StateVisitor visitor, StateBuffer.Scope scope) {
    visitor.field("whole numbers", length);
    for (int i = 0; i < length; i++) {
      visitor.field("whole number", values[i]);
    }
  }
}
