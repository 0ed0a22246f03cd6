package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is certain about a match: the frames of its confirmed ticks, and their hashes. */
public final class ConfirmedTicks {
  public static final int TICKS_BETWEEN_CHECKS = 60;

  /** Enough to hold the one that the other side finds wrong, by the time that it says so. */
  private static final int WORLDS_KEPT = 3;

  /**
   * The hash of one tick.
   *
   * @param tick a multiple of {@link #TICKS_BETWEEN_CHECKS}, or the game's last
   * @param hash 16 hex digits
   */
  public record Check(int tick, String hash) {}

  /** A check with its world, and with what a replay notes of that tick, if anything. */
  record Proof(Check check, Snapshot world, String forReplay) {}

  /** With the pointer, since both sides must hold the same. */
  final InputLog log = new InputLog(2, () -> true);

  final StringBuilder replayChecks = new StringBuilder();

  private final List<Check> checks = new ArrayList<>();
  private final List<Proof> proofs = new ArrayList<>();
  private final int checksKept;

  ConfirmedTicks(int ticksPerSecond) {
    // A minute's, and those at its two ends.
    checksKept = ticksPerSecond * 60 / TICKS_BETWEEN_CHECKS + 2;
  }

  /** Null for a tick that is not checked. */
  static @Nullable Proof prove(Session session) {
    World world = session.world();
    if (world.tick() % TICKS_BETWEEN_CHECKS != 0 && !session.isOver()) {
      return null;
    }
    return new Proof(
        new Check(world.tick(), world.hash()), world.snapshot(), ReplayRecorder.checkOf(world));
  }

  void add(Proof proof) {
    replayChecks.append(proof.forReplay());
    checks.add(proof.check());
    proofs.add(proof);
    checks.subList(0, Math.max(0, checks.size() - checksKept)).clear();
    proofs.subList(0, Math.max(0, proofs.size() - WORLDS_KEPT)).clear();
  }

  public int ticks() {
    return log.ticks();
  }

  public Check latest() {
    return checks.get(checks.size() - 1);
  }

  /** Nothing, unless the tick is confirmed, checked and within the last minute. */
  public String hashAt(int tick) {
    for (Check check : checks) {
      if (check.tick() == tick) {
        return check.hash();
      }
    }
    return "";
  }

  /** Whether the other side's check is of a confirmed tick, and is not ours. */
  boolean contradicts(Check theirs) {
    return theirs.tick() <= ticks()
        && theirs.tick() >= checks.get(0).tick()
        && !hashAt(theirs.tick()).equals(theirs.hash());
  }

  /** The latest kept that is not after a tick, or else the earliest. */
  Proof proofNear(int tick) {
    Proof near = proofs.get(0);
    for (Proof proof : proofs) {
      near = proof.check().tick() <= tick ? proof : near;
    }
    return near;
  }

  /** The tape of the confirmed ticks, as text. */
  public String inputs() {
    return log.holds(log.ticks()) ? log.tape(log.ticks()).toText() : "too many to keep";
  }
}
