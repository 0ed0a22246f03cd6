package dev.pekoe.app.internal.runtime.resume;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeMark;
import dev.pekoe.input.internal.TapePlayback;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.internal.bytes.ByteReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a run to the keyframe that a {@link SnapshotWriter} wrote. */
final class SnapshotReader {
  private static final int CHECKSUM_BYTES = 4;

  private final RunSnapshots run;
  private final byte[] tape;

  SnapshotReader(RunSnapshots run, byte[] tape) {
    this.run = run;
    this.tape = tape;
  }

  /** Returns the rest of the tape, or null if the snapshot does not fit and nothing has changed. */
  @Nullable TapePlayback read(byte[] stored) {
    int end = stored.length - CHECKSUM_BYTES;
    if (end < 0 || !isNext(new ByteReader(stored, end, stored.length), stored, end)) {
      return null;
    }
    ByteReader head = new ByteReader(stored, 0, end);
    if (!head.text(end, "a snapshot").equals(run.identity)) {
      return null;
    }
    TapeMark mark = TapeMark.readFrom(head);
    boolean fits =
        mark.ticks() > run.world.tick()
            && mark.size() < tape.length
            && isNext(head, tape, mark.size())
            && new ByteReader(tape, mark.size(), tape.length).number() >= mark.quiet();
    TapePlayback rest = fits ? new TapePlayback(tape, mark, InputLog.MOST_TICKS) : null;
    // At least one tick must follow, since a snapshot has no events.
    if (rest == null || !rest.hasNext()) {
      return null;
    }
    run.origins.forgetBefore(Integer.MAX_VALUE, List.of());
    for (int left = head.number(); left > 0; left--) {
      runOrigin(head.number(), head.block(), mark.ticks());
    }
    restore(run.origins.inputFor(head.rest(), new ArrayList<>()), mark);
    return rest;
  }

  /** Whether the next thing that a reader has is the checksum of the start of some bytes. */
  private static boolean isNext(ByteReader reader, byte[] bytes, int length) {
    return reader.hex(CHECKSUM_BYTES).equals(ReplayFile.checksum(bytes, length));
  }

  /** Runs the ticks in which some objects first appeared, and takes them from the world. */
  private void runOrigin(int tick, byte[] written, int neededOn) {
    List<Origins.Origin> needs = new ArrayList<>();
    StateInput in = run.origins.inputFor(written, needs);
    TapePlayback inputs = new TapePlayback(tape, TapeMark.readFrom(in.bytes), InputLog.MOST_TICKS);
    run.simulation.restore(run.codec.read(in));
    while (run.world.tick() < tick) {
      run.simulation.tick(inputs.next(), TickMode.SILENT);
    }
    Origins.Origin origin = new Origins.Origin(tick, run.objectsIn(run.world.snapshot()), null);
    origin.bytes = written;
    origin.needs.addAll(needs);
    origin.lastSeenOn = neededOn;
    run.origins.add(origin);
  }

  private void restore(StateInput in, TapeMark mark) {
    boolean pointerRead = in.readBoolean();
    boolean assisted = in.readBoolean();
    boolean withRewind = in.readBoolean();
    List<String> checks = new ArrayList<>();
    for (int left = in.bytes.number(); left > 0; left--) {
      checks.add(in.bytes.text(in.bytes.left(), "a hash"));
    }
    Excerpt excerpt = in.readBoolean() ? (Excerpt) in.reference() : null;
    Snapshot snapshot = run.codec.read(in);
    List<HighlightRecorder.Clip> clips = new ArrayList<>();
    for (int left = in.bytes.number(); left > 0; left--) {
      int fromTick = in.bytes.number();
      List<List<InputFrame>> inputs = TapeReader.read(in.bytes.block(), InputLog.MOST_TICKS);
      clips.add(new HighlightRecorder.Clip(fromTick, run.codec.read(in), inputs));
    }

    run.simulation.restore(snapshot);
    run.log.skipTo(tape, mark);
    if (pointerRead) {
      GridPointer unused = run.simulation.inputs.readPointer(0);
    }
    if (run.replay != null) {
      run.replay.skipTo(checks, assisted);
    }
    if (run.highlights != null) {
      run.highlights.skipTo(clips);
    }
    run.excerpt = excerpt;
    if (excerpt != null) {
      // The page looks for excerpts among the last tick's events. The next tick clears them.
      run.world.emit(excerpt);
    }
    Keyframe.Notes notes = new Keyframe.Notes(pointerRead, assisted, excerpt, clips);
    run.keyframes.skipTo(new Keyframe(snapshot, mark, notes, withRewind));
  }
}
