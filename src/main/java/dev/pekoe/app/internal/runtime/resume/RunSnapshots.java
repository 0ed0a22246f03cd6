package dev.pekoe.app.internal.runtime.resume;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.SnapshotCodec;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.TapeMark;
import dev.pekoe.input.internal.TapePlayback;
import dev.pekoe.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one run, so that it can be stored as a snapshot, or go on from one. */
public final class RunSnapshots {
  final Simulation simulation;
  final World world;
  final InputLog log;
  final SnapshotCodec codec;
  final Keyframes keyframes;
  final Origins origins;
  final @Nullable ReplayRecorder replay;
  final @Nullable HighlightRecorder highlights;

  /** The build and how the run started. A snapshot with another identity is of no use. */
  final String identity;

  @Nullable Excerpt excerpt;
  private final int ticksPerSecond;

  /**
   * For a session on tick 0.
   *
   * @param build text that differs between any two builds of the game
   */
  public RunSnapshots(
      RunConfig run,
      Session session,
      String build,
      @Nullable ReplayRecorder replay,
      @Nullable HighlightRecorder highlights) {
    simulation = session.simulation();
    world = session.world();
    log = simulation.inputLog();
    codec = new SnapshotCodec(world);
    keyframes = new Keyframes(world);
    origins = new Origins(objectsIn(world.snapshot()));
    this.replay = replay;
    this.highlights = highlights;
    ticksPerSecond = session.info().ticksPerSecond();
    identity =
        String.join(
            ";",
            List.of(
                build,
                session.info().id(),
                Integer.toString(run.seed()),
                RunConfig.writeOptions(session.info(), run.options()),
                run.writeProgress(),
                ReplayFile.checksum(run.data(), run.data().length)));
    simulation.onInput(frames -> beforeTick());
  }

  /** Starts to write the best snapshot that there is. Returns null if there is none. */
  public @Nullable SnapshotWriter write() {
    Keyframe key = keyframes.toStore();
    if (key == null || simulation.wasAltered() || !log.holds(log.ticks())) {
      return null;
    }
    // A moment may hold an object that came and went between two keyframes.
    boolean known = origins.knowsAll(codec.referencesIn(key.snapshot, key.withRewind));
    return known ? new SnapshotWriter(this, key) : null;
  }

  /**
   * Takes the run, which has been played some way along a tape, to a stored snapshot.
   *
   * @return the rest of the tape, or null if the snapshot does not fit and nothing has changed
   * @throws RuntimeException if it fails on the way, which leaves the session unusable
   */
  public @Nullable TapePlayback skipTo(byte[] stored, byte[] tape) {
    return new SnapshotReader(this, tape).read(stored);
  }

  /**
   * Whether the ticks since {@link #skipTo} have made all that the snapshot left out. They may not
   * have, if the tape is older than the snapshot or has branched from the snapshot's own.
   */
  public boolean isWhole() {
    return keyframes.isRewindWhole();
  }

  /** The objects that cannot be copied, in a snapshot of the present and the last tick's events. */
  List<Object> objectsIn(Snapshot present) {
    List<Object> objects = codec.referencesIn(present, false);
    objects.addAll(world.events(Excerpt.class));
    return objects;
  }

  private void beforeTick() {
    int tick = world.tick();
    TapeMark mark = isDue(tick) && !simulation.wasAltered() ? log.markBefore(tick) : null;
    keyframes.follow();
    Keyframe start = keyframes.newest();
    if (mark == null || (start != null && start.tick() >= tick)) {
      return;
    }
    Snapshot snapshot = world.snapshot();
    origins.see(objectsIn(snapshot), tick, start);
    for (Excerpt emitted : world.events(Excerpt.class)) {
      excerpt = emitted;
    }
    Keyframe.Notes notes =
        new Keyframe.Notes(
            simulation.inputs.wasPointerRead(),
            replay != null && replay.wasAssisted(),
            excerpt,
            highlights == null ? List.of() : highlights.clips());
    keyframes.add(new Keyframe(snapshot, mark, notes, false));
  }

  /**
   * Once a second, half way between the snapshots of history. Also whenever an excerpt or the start
   * of a highlight may hold an object that is gone by then.
   */
  private boolean isDue(int tick) {
    return tick == 0
        || Maths.remainder(tick, ticksPerSecond) == ticksPerSecond / 2
        || (highlights != null && highlights.hasSegmentFrom(tick))
        || !world.events(Excerpt.class).isEmpty();
  }
}
