package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The recent past of a run, as {@link Segment}s and the edits made between their ticks. Any tick is
 * a restore and at most a second of replay away. Old segments go when there are too many ticks or
 * too many bytes, and a world too large for one snapshot has no history.
 */
final class History {
  static final double MAX_BYTES = 192.0 * 1024 * 1024;

  /** Only these last ticks may take more than a quarter of the bytes. */
  static final int PROMISED_TICKS = 600;

  static final int MAX_TICKS = 7200;

  private static final int BYTES_PER_INPUT = 160;
  private static final int SEGMENTS_BETWEEN_RETRIES = 10;

  /** It follows its tick, so a snapshot of that tick already has it. */
  private record Edit(int tick, Consumer<World> change) {}

  private final World world;
  private final int segmentTicks;
  private final double maxBytes;
  private final List<Segment> segments = new ArrayList<>();
  private final List<Edit> edits = new ArrayList<>();
  private final SnapshotMemory memory = new SnapshotMemory();
  private int retryOnTick;

  History(World world, int segmentTicks, double maxBytes) {
    this.world = world;
    this.segmentTicks = segmentTicks;
    this.maxBytes = maxBytes;
  }

  double bytes() {
    return memory.bytes() + (double) BYTES_PER_INPUT * (latest() - earliest() + edits.size());
  }

  int earliest() {
    return segments.isEmpty() ? world.tick() : segments.get(0).startTick();
  }

  int latest() {
    return segments.isEmpty() ? world.tick() : last().endTick();
  }

  /** Whether there are recorded ticks after the present. */
  boolean isBehind() {
    return earliest() <= world.tick() && world.tick() < latest();
  }

  /** The frames of the next recorded tick. */
  List<InputFrame> nextFrames() {
    return segmentOf(world.tick() + 1).framesAfter(world.tick());
  }

  /** Runs the next recorded tick, and the edits that were made on it. */
  void replayTick(Consumer<List<InputFrame>> runTick) {
    runTick.accept(nextFrames());
    for (Edit edit : edits) {
      if (edit.tick() == world.tick()) {
        edit.change().accept(world);
      }
    }
  }

  /** Notes the frames of the coming tick, in place of any recorded future. */
  void record(List<InputFrame> frames) {
    dropFuture();
    if ((segments.isEmpty() || last().length() >= segmentTicks) && world.tick() >= retryOnTick) {
      segments.add(new Segment(world.snapshot()));
      memory.add(last().start);
    }
    if (!segments.isEmpty()) {
      last().add(frames);
      trim();
    }
  }

  /** Runs an edit and notes it, in place of any recorded future. One that throws is undone. */
  void apply(Consumer<World> edit) {
    Snapshot before = world.snapshot();
    try {
      edit.accept(world);
    } catch (RuntimeException e) {
      world.restore(before);
      throw e;
    }
    dropFuture();
    if (!segments.isEmpty()) {
      edits.add(new Edit(world.tick(), edit));
    }
  }

  /** Returns false if there is nothing to restore, and so nothing was done. */
  boolean seek(int tick, Consumer<List<InputFrame>> runTick) {
    if (segments.isEmpty()) {
      return false;
    }
    world.restore(segmentOf(tick).start);
    while (world.tick() < tick) {
      replayTick(runTick);
    }
    return true;
  }

  /** The one that ran a tick, or the first. Starting before a tick brings back its events too. */
  private Segment segmentOf(int tick) {
    int index = segments.size() - 1;
    while (index > 0 && segments.get(index).startTick() >= tick) {
      index--;
    }
    return segments.get(index);
  }

  private void dropFuture() {
    int present = world.tick();
    if (present == latest()) {
      return;
    }
    // If ticks have run that history did not get, nothing in it leads to the present.
    while (!segments.isEmpty() && (last().startTick() >= present || present > latest())) {
      memory.remove(segments.remove(segments.size() - 1).start);
    }
    if (!segments.isEmpty()) {
      last().truncate(present);
    }
    edits.removeIf(edit -> edit.tick() > present || segments.isEmpty());
  }

  private void trim() {
    while (!segments.isEmpty()
        && (bytes() > maxBytes
            || latest() - earliest()
                >= (bytes() > maxBytes / 4 ? PROMISED_TICKS : MAX_TICKS) + segmentTicks)) {
      memory.remove(segments.remove(0).start);
      edits.removeIf(edit -> edit.tick() <= earliest());
    }
    if (segments.isEmpty()) {
      // Do not copy it every tick only to throw the copy away.
      retryOnTick = world.tick() + SEGMENTS_BETWEEN_RETRIES * segmentTicks;
    }
  }

  private Segment last() {
    return segments.get(segments.size() - 1);
  }
}
