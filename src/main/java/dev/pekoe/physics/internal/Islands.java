package dev.pekoe.physics.internal;

import java.util.Arrays;
import java.util.List;

/**
 * Groups the awake bodies that touch or are joined, and puts their constraints in the order of
 * solving. Nothing is done while the same constraints stay active.
 *
 * <p>Constraints are coloured so that neighbours in the order share no body, which lets a processor
 * work on several at once. An island in which joints hold something far heavier than themselves
 * gets more sub-steps, since it would otherwise stretch.
 */
final class Islands {
  private static final int COLOURS = 16;

  /** The ratios of mass beyond which an island goes up a level. */
  private static final double HEAVY = 6;

  private static final double VERY_HEAVY = 18;

  final Batch[] batches = new Batch[Batch.LEVELS];

  /** The solids that move by themselves. */
  final BodyList kinematic = new BodyList();

  boolean stale;
  private boolean linked;
  private final PhysicsWorld physics;
  private final PairArray active = new PairArray();

  /** By level, and by colour within contacts between bodies and then within those with solids. */
  private final int[] starts = new int[Batch.LEVELS * 2 * COLOURS];

  Islands(PhysicsWorld physics) {
    this.physics = physics;
    for (int level = 0; level < batches.length; level++) {
      batches[level] = new Batch();
    }
  }

  void arrange() {
    if (!stale) {
      return;
    }
    stale = false;
    linked = false;
    active.size = 0;
    Pair[] awake = physics.pairs.awake.items;
    for (int i = 0, count = physics.pairs.awake.size; i < count; i++) {
      if (awake[i].active) {
        active.add(awake[i]);
      }
    }
    for (Batch batch : batches) {
      batch.bodies.size = 0;
      batch.jointed.size = 0;
      batch.jointCount = 0;
    }
    kinematic.size = 0;
    boolean uneven = physics.joints.awake.size() > 0 && weigh();
    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      body.colours = 0;
      body.level = uneven && body.dynamic ? levelOf(body.root()) : 0;
      (body.dynamic ? batches[body.level].bodies : kinematic).add(body);
      if (body.dynamic && body.jointed) {
        batches[body.level].jointed.add(body);
      }
    }
    arrangeContacts();
    arrangeJoints();
  }

  /** Makes {@link Body#root} the body of each island with the lowest index. */
  void link() {
    if (linked) {
      return;
    }
    linked = true;
    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      moving.items[i].parent = moving.items[i];
    }
    for (int i = 0; i < active.size; i++) {
      join(active.items[i].a, active.items[i].b);
    }
    List<JointSlot> joints = physics.joints.awake;
    for (int i = 0; i < joints.size(); i++) {
      join(joints.get(i).constraint.a, joints.get(i).constraint.b);
    }
  }

  private static void join(Body a, Body b) {
    if (a.dynamic && b.dynamic) {
      Body one = a.root();
      Body other = b.root();
      if (one.index < other.index) {
        other.parent = one;
      } else {
        one.parent = other;
      }
    }
  }

  /** Notes each island's heaviest body and lightest jointed one, if any differ enough to matter. */
  private boolean weigh() {
    BodyList moving = physics.bodies.moving;
    double heaviest = 0;
    double lightest = Double.MAX_VALUE;
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      body.heaviest = body.mass;
      body.lightest = body.dynamic && body.loadBearing ? body.mass : Double.MAX_VALUE;
      heaviest = body.heaviest > heaviest ? body.heaviest : heaviest;
      lightest = body.lightest < lightest ? body.lightest : lightest;
    }
    if (heaviest / lightest <= HEAVY) {
      return false;
    }
    link();
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      Body root = body.root();
      root.heaviest = Math.max(root.heaviest, body.heaviest);
      root.lightest = Math.min(root.lightest, body.lightest);
    }
    return true;
  }

  private static int levelOf(Body root) {
    double ratio = root.heaviest / root.lightest;
    return ratio > VERY_HEAVY ? 2 : ratio > HEAVY ? 1 : 0;
  }

  /** Takes the first colour that neither body has yet. The last one takes all that are left. */
  private static int colour(Body a, Body b) {
    int used = (a.dynamic ? a.colours : 0) | (b.dynamic ? b.colours : 0);
    int bit = ~used & (used + 1) & ((1 << (COLOURS - 1)) - 1);
    a.colours |= bit;
    b.colours |= bit;
    return Integer.numberOfTrailingZeros(bit | (1 << (COLOURS - 1)));
  }

  private void arrangeContacts() {
    int[] places = starts;
    Pair[] pairs = active.items;
    Arrays.fill(places, 0);
    for (int i = 0, count = active.size; i < count; i++) {
      Pair pair = pairs[i];
      int level = pair.b.level;
      if (pair.level != level) {
        double scale = (double) (1 << pair.level) / (1 << level);
        pair.level = level;
        pair.impulse1 *= scale;
        pair.impulse2 *= scale;
        pair.frictionImpulse *= scale;
      }
      pair.colour = (2 * level + (pair.grounded ? 1 : 0)) * COLOURS + colour(pair.a, pair.b);
      places[pair.colour]++;
    }
    for (int level = 0; level < batches.length; level++) {
      PairArray contacts = batches[level].contacts;
      contacts.size = 0;
      for (int at = 2 * level * COLOURS; at < 2 * (level + 1) * COLOURS; at++) {
        int count = places[at];
        places[at] = contacts.size;
        contacts.size += count;
      }
      contacts.reserve(contacts.size);
      batches[level].firstGrounded = places[(2 * level + 1) * COLOURS];
    }
    for (int i = 0, count = active.size; i < count; i++) {
      Pair pair = pairs[i];
      batches[pair.level].contacts.items[places[pair.colour]++] = pair;
    }
  }

  private void arrangeJoints() {
    List<JointSlot> joints = physics.joints.awake;
    for (int i = 0; i < joints.size(); i++) {
      JointConstraint joint = joints.get(i).constraint;
      joint.setLevel(joint.b.dynamic ? joint.b.level : joint.a.level);
      batches[joint.level].add(joint);
    }
  }
}
