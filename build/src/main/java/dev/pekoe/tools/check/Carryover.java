package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Access;
import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Follows one location through a method and all that it calls, to see whether the value that it had
 * before is read. That is what tells state from scratch space.
 */
final class Carryover {
  // What the location may hold at a point, as bits.
  static final int AS_BEFORE = 1;
  static final int PARTLY_NEW = 2;
  static final int ALL_NEW = 4;
  static final int EMPTY = 8;

  /** Whether the earlier value may be read, and what the location may hold afterwards. */
  record Effect(boolean readsOld, int leaves) {
    static final Effect NONE = new Effect(false, AS_BEFORE);

    Effect then(Effect next) {
      int old = leaves & (AS_BEFORE | PARTLY_NEW);
      int changed = (old == 0 ? 0 : PARTLY_NEW) | (leaves == old ? 0 : ALL_NEW);
      return new Effect(
          readsOld || (next.readsOld && old != 0),
          (next.leaves & (ALL_NEW | EMPTY))
              | ((next.leaves & AS_BEFORE) == 0 ? 0 : leaves)
              | ((next.leaves & PARTLY_NEW) == 0 ? 0 : changed));
    }

    Effect or(Effect other) {
      return new Effect(readsOld || other.readsOld, leaves | other.leaves);
    }

    boolean leavesNothing() {
      return (leaves & (PARTLY_NEW | ALL_NEW)) == 0;
    }
  }

  private final Predicate<Step> counts;
  private final Location location;
  private final int slot;
  private final Set<Activation> touching = new HashSet<>();
  private final Map<Activation, Effect> effects = new HashMap<>();

  /** Only the reads of those steps that {@code counts} accepts are noticed. */
  Carryover(Predicate<Step> counts, Location location, int slot) {
    this.counts = counts;
    this.location = location;
    this.slot = slot;
    location.accesses.forEach(access -> touch(access.step().activation()));
  }

  private void touch(Activation activation) {
    if (touching.add(activation)) {
      activation.callers.forEach(call -> touch(call.site().activation()));
    }
  }

  Effect of(Activation activation) {
    if (touching.contains(activation) && !effects.containsKey(activation)) {
      // For a method that calls itself.
      effects.put(activation, Effect.NONE);
      effects.put(activation, follow(activation));
    }
    return effects.getOrDefault(activation, Effect.NONE);
  }

  boolean hasFollowed(Activation activation) {
    return effects.containsKey(activation);
  }

  private Effect follow(Activation activation) {
    Body body = activation.body;
    Map<Integer, Effect> before = new HashMap<>(Map.of(0, Effect.NONE));
    Queue<Integer> work = new ArrayDeque<>(List.of(0));
    Effect whole = new Effect(false, 0);
    while (!work.isEmpty()) {
      Step step = new Step(activation, work.remove());
      Effect after = Objects.requireNonNull(before.get(step.index())).then(of(step));
      whole =
          whole.or(new Effect(after.readsOld(), body.isReturn(step.index()) ? after.leaves() : 0));
      List<Integer> successors = new ArrayList<>(body.successors(step.index()));
      successors.addAll(body.handlers(step.index()));
      for (int next : successors) {
        Effect known = before.get(next);
        Effect merged = before.merge(next, after.then(ofBranch(step, next)), Effect::or);
        if (!merged.equals(known)) {
          work.add(next);
        }
      }
    }
    return whole;
  }

  private Effect of(Step step) {
    List<Access> accesses = accessesAt(step).toList();
    boolean reads = accesses.stream().anyMatch(access -> !access.isWrite()) && counts.test(step);
    Effect effect = new Effect(reads, AS_BEFORE);
    effect =
        effect.then(
            step.edges().stream()
                .filter(edge -> edge.call().timing() != Activation.Timing.LATER)
                .map(
                    edge ->
                        edge.call().timing() == Activation.Timing.DIRECT
                            ? of(edge.callee())
                            : of(edge.callee()).or(Effect.NONE))
                .reduce(Effect::or)
                .orElse(Effect.NONE));
    for (Access access : accesses) {
      effect = effect.then(of(access));
    }
    return effect;
  }

  /** Each set-up puts the same values in, but what it adds piles up from run to run. */
  private static Effect of(Access access) {
    boolean inSetUp = access.phase() == Phase.SET_UP;
    return switch (access.phase() == Phase.START ? Access.Kind.READ : access.kind()) {
      case READ -> Effect.NONE;
      case CLEAR -> new Effect(false, EMPTY);
      case OVERWRITE -> new Effect(false, ALL_NEW);
      case PUT, MEMOIZE -> new Effect(false, inSetUp ? ALL_NEW : PARTLY_NEW);
      case UPDATE -> new Effect(inSetUp, PARTLY_NEW);
    };
  }

  private Stream<Access> accessesAt(Step step) {
    return step.accesses().stream()
        .filter(access -> access.location().equals(location))
        .filter(
            access ->
                access.slot() == slot
                    || access.slot() == Access.ANY_SLOT
                    || (slot == Access.ANY_SLOT && !access.isWrite()));
  }

  /** What taking a branch shows: that a test found the location empty, or that a loop filled it. */
  private Effect ofBranch(Step step, int next) {
    if (!(step.instruction() instanceof JumpInsnNode jump) || jump.getOpcode() == Opcodes.GOTO) {
      return Effect.NONE;
    }
    boolean jumps = next != step.index() + 1;
    if (accessesAt(new Step(step.activation(), step.index() - 1))
        .anyMatch(access -> !access.isWrite())) {
      boolean asksIfEmpty =
          jump.getPrevious() instanceof MethodInsnNode call && call.name.equals("isEmpty");
      int opcode = jump.getOpcode();
      boolean ifZero = opcode == Opcodes.IFEQ || opcode == Opcodes.IFNULL;
      if ((ifZero || opcode == Opcodes.IFNE || opcode == Opcodes.IFNONNULL)
          && (asksIfEmpty || location.field != null)
          && (ifZero == jumps) != asksIfEmpty) {
        return new Effect(false, EMPTY);
      }
    }
    return jumps && fills(step) ? new Effect(false, ALL_NEW) : Effect.NONE;
  }

  /** Whether a counting loop, with no branch but those of inner loops, stores into the array. */
  private boolean fills(Step test) {
    for (int i = test.index(); i < test.body().size(); i++) {
      Step step = new Step(test.activation(), i);
      if (step.instruction() instanceof JumpInsnNode jump
          && !(jump.label.getPrevious() instanceof JumpInsnNode back
              && back.getPrevious() instanceof IincInsnNode)) {
        return false;
      } else if (step.opaqueCalls().isEmpty()
          ? accessesAt(step).anyMatch(access -> access.kind() == Access.Kind.PUT)
          : accessesAt(step)
              .anyMatch(
                  access ->
                      access.kind() == Access.Kind.OVERWRITE
                          || access.kind() == Access.Kind.CLEAR)) {
        return true;
      }
    }
    return false;
  }
}
