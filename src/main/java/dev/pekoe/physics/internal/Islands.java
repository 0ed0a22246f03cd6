package dev.pekoe.physics.internal;

import java.util.Arrays;
import java.util.List;

/**
 * Groups the awake bodies that touch or are joined, and puts their constraints in the order of
 * solving. Nothing is done while the same constraints stay active.
 *
 * <p>Constraints are coloured so that neighbours in the order share no body, which lets a processor
 * work on several at once. An island that would sag or stretch goes in a {@link Batch} with more
 * sub-steps, which makes it stiffer: see {@link #levelOf}.
 */
final class Islands {
  private static final int COLOURS = 16;

  /**
   * How many times its lightest jointed body an island's heaviest weighs, for a level and for two.
   */
  private static final double HEAVY = 9;

  private static final double VERY_HEAVY = 18;

  /**
   * Gravity over the size of its smallest jointed body, beyond which such an island gets a third.
   */
  private static final double SMALL = 45;

  /**
   * A tower buckles when the cube of its bodies, times gravity over their size, nears the square of
   * the contacts' frequency. This is what the first level bears, and each bears four times the
   * last.
   */
  private static final double BUCKLING = 30_000;

  private static final int TALLEST = 14;

  /** The same for a hanging chain: its links, times gravity over their size. */
  private static final double STRETCHING = 700;

  /** An island with more contacts for each body is a heap, and one with more bodies a crowd. */
  private static final double HEAP = 1.5;

  private static final int CROWD = 128;

  /** Fewer joints than this keep their order, along which a chain's pull travels in one pass. */
  private static final int MANY_JOINTS = 100;

  final Batch[] batches = new Batch[Batch.LEVELS];

  /** The solids that move by themselves. */
  final BodyList kinematic = new BodyList();

  boolean stale;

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

    active.size = 0;
    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      body.parent = body;
      body.colours = 0;
      body.ownContacts = 0;
      body.ownStrain = false;
      body.ownAnchor = false;
    }
    Pair[] awake = physics.pairs.awake.items;
    for (int i = 0, count = physics.pairs.awake.size; i < count; i++) {
      Pair pair = awake[i];
      if (pair.active) {
        active.add(pair);
        pair.place = (pair.grounded ? COLOURS : 0) + colour(pair.a, pair.b);
        pair.b.ownContacts++;
        pair.b.ownStrain |= pair.strained;
        join(pair.a, pair.b);
      }
    }
    List<JointSlot> joints = physics.joints.awake;
    for (int i = 0; i < joints.size(); i++) {
      JointConstraint joint = joints.get(i).constraint;
      join(joint.a, joint.b);
      joint.a.ownAnchor |= !joint.b.dynamic;
      joint.b.ownAnchor |= !joint.a.dynamic;
    }
    for (Batch batch : batches) {
      batch.bodies.size = 0;

      batch.jointCount = 0;
    }
    kinematic.size = 0;
    weigh();
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      Body root = body.root();
      body.colours = 0;
      body.level = !body.dynamic ? 0 : root.index == body.index ? levelOf(root) : root.level;
      (body.dynamic ? batches[body.level].bodies : kinematic).add(body);
    }
    arrangeContacts();
    arrangeJoints();
  }

  /** Makes {@link Body#root} the body of each island with the lowest index. */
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

  /** Sums up each island in its root. */
  private void weigh() {

    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      Body root = body.root();
      // A root has the lowest index of its island, and so comes first.
      if (root.index == body.index) {
        root.heaviest = 0;
        root.lightest = Double.MAX_VALUE;
        root.slightest = Double.MAX_VALUE;
        root.links = 0;
        root.anchored = false;
        root.looseBodies = 0;
        root.looseSizes = 0;
        root.contacts = 0;
        root.strained = false;
      }
      root.heaviest = body.mass > root.heaviest ? body.mass : root.heaviest;
      root.contacts += body.ownContacts;
      root.strained |= body.ownStrain;
      if (body.loadBearing) {
        root.links++;
        root.anchored |= body.ownAnchor;
        root.lightest = body.mass < root.lightest ? body.mass : root.lightest;
        root.slightest = body.size < root.slightest ? body.size : root.slightest;
      } else {
        root.looseBodies++;
        root.looseSizes += body.size;
      }
    }
  }

  /**
   * Joints that hold something far heavier than themselves would stretch, a light body under a
   * heavy one would be squeezed out, and a tower of bodies that are small for their gravity would
   * buckle.
   */
  private int levelOf(Body root) {
    double ratio = root.heaviest / root.lightest;
    int level = ratio > HEAVY ? 1 : 0;
    if (ratio > VERY_HEAVY) {
      level = physics.gravity > SMALL * root.slightest ? 3 : 2;
    }
    double hanging =
        root.anchored && root.links < CROWD ? root.links * physics.gravity / root.slightest : 0;
    level = Math.max(level, hanging > 4 * STRETCHING ? 2 : hanging > STRETCHING ? 1 : 0);
    int loose = root.looseBodies;
    if (root.strained && loose < CROWD) {
      level = Math.max(level, 2);
    }
    double height = Math.min(loose, TALLEST);
    double stress = height * height * height * physics.gravity * loose / root.looseSizes;
    while (level < 2 && root.contacts < HEAP * loose && stress > BUCKLING * (1 << (2 * level))) {
      level++;
    }
    return level;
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
        double scale = Batch.rescale(pair.level, level);
        pair.level = level;
        pair.impulse1 *= scale;
        pair.impulse2 *= scale;
        pair.frictionImpulse *= scale;
      }
      pair.place += 2 * level * COLOURS;
      places[pair.place]++;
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
      batches[pair.level].contacts.items[places[pair.place]++] = pair;
    }
  }

  private void arrangeJoints() {
    List<JointSlot> joints = physics.joints.awake;
    int last = 0;
    for (int i = 0; i < joints.size(); i++) {
      JointConstraint joint = joints.get(i).constraint;
      joint.setLevel(joint.b.dynamic ? joint.b.level : joint.a.level);
      joint.place = joints.size() < MANY_JOINTS || joint.level > 0 ? 0 : colour(joint.a, joint.b);
      last = joint.place > last ? joint.place : last;
    }
    for (int colour = 0; colour <= last; colour++) {
      for (int i = 0; i < joints.size(); i++) {
        JointConstraint joint = joints.get(i).constraint;
        if (joint.place == colour) {
          batches[joint.level].add(joint);
        }
      }
    }
  }
}
