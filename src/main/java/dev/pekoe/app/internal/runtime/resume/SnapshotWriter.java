package dev.pekoe.app.internal.runtime.resume;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.ecs.internal.state.StateOutput;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeWriter;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a keyframe as bytes, in steps that can be spread over frames.
 *
 * <p>The bytes are the run's identity, the keyframe's place on the tape with a checksum of the tape
 * up to there, the origins that it needs, the keyframe with its notes, and a checksum of all that.
 */
public final class SnapshotWriter {
  /** A larger snapshot would take too long to hand to the browser, and too much of its storage. */
  public static final int MOST_BYTES = 32 << 20;

  /** A highlight may be named this long after its start, and then needs that moment's origins. */
  private static final double SECONDS_TO_NAME_A_CLIP = 7;

  private final RunSnapshots run;
  private final Keyframe key;
  private final ByteWriter head = new ByteWriter();
  private final List<Origins.Origin> needs = new ArrayList<>();
  private final StateOutput out;
  private final List<Runnable> steps = new ArrayList<>();
  private int stepsDone;
  private int originsDone;

  SnapshotWriter(RunSnapshots run, Keyframe key) {
    this.run = run;
    this.key = key;
    out = run.origins.outputFor(needs);
    byte[] tape = run.log.tape(run.log.ticks()).toBytes();
    key.mark.writeTo(head.text(run.identity));
    head.hex(ReplayFile.checksum(tape, key.mark.size()));
    writeNotes();
    steps.addAll(run.codec.steps(key.snapshot, key.withRewind, out));
    addClips();
  }

  /**
   * Runs at least one step, and more while there is time.
   *
   * @return null if there is more to do, or else the bytes, of which there are none if too many
   */
  public byte @Nullable [] advance(BooleanSupplier hasTime) {
    do {
      if (out.bytes.size() > MOST_BYTES) {
        return new byte[0];
      } else if (stepsDone < steps.size()) {
        steps.get(stepsDone++).run();
      } else if (originsDone < needs.size()) {
        advanceOrigin(needs.get(originsDone));
      } else {
        return finish();
      }
    } while (hasTime.getAsBoolean());
    return null;
  }

  private void writeNotes() {
    out.writeBoolean(key.notes.pointerRead());
    out.writeBoolean(key.notes.assisted());
    out.writeBoolean(key.withRewind);
    List<String> checks = run.replay == null ? List.of() : run.replay.checksBefore(key.tick());
    out.bytes.number(checks.size());
    checks.forEach(out.bytes::text);
    Excerpt excerpt = key.notes.excerpt();
    out.writeBoolean(excerpt != null);
    if (excerpt != null) {
      out.reference(excerpt);
    }
  }

  /** A clip is stored without its rewind buffer, so it ends where the game went back into that. */
  private void addClips() {
    List<HighlightRecorder.Clip> clips = new ArrayList<>(key.notes.clips());
    clips.removeIf(clip -> !run.origins.knowsAll(run.codec.referencesIn(clip.start(), false)));
    steps.add(() -> out.bytes.number(clips.size()));
    for (HighlightRecorder.Clip clip : clips) {
      int start = clip.start().tick();
      int end = run.keyframes.reachOf(start, Math.min(key.tick(), start + clip.inputs().size()));
      List<List<InputFrame>> inputs = clip.inputs().subList(0, end - start);
      int seats = run.simulation.seats.count();
      steps.add(() -> out.bytes.number(clip.fromTick()).block(TapeWriter.bytesOf(inputs, seats)));
      steps.addAll(run.codec.steps(clip.start(), false, out));
    }
  }

  /** An origin's bytes are kept, so each is written only once however often the run is stored. */
  private void advanceOrigin(Origins.Origin origin) {
    Keyframe start = origin.start;
    if (start != null) {
      StateOutput own = run.origins.outputFor(origin.needs);
      start.mark.writeTo(own.bytes);
      steps.addAll(run.codec.steps(start.snapshot, start.withRewind, own));
      steps.add(
          () -> {
            origin.bytes = own.bytes.toBytes();
            origin.start = null;
          });
      return;
    }
    for (Origins.Origin earlier : origin.needs) {
      if (!needs.contains(earlier)) {
        needs.add(earlier);
      }
    }
    originsDone++;
  }

  private byte[] finish() {
    needs.sort((a, b) -> Integer.compare(a.tick, b.tick));
    head.number(needs.size());
    for (Origins.Origin origin : needs) {
      head.number(origin.tick).block(Objects.requireNonNull(origin.bytes));
    }
    run.origins.forgetBefore(
        key.tick() - Maths.round(SECONDS_TO_NAME_A_CLIP / run.world.dt()), needs);
    byte[] all = head.all(out.bytes.toBytes()).toBytes();
    return all.length > MOST_BYTES
        ? new byte[0]
        : head.hex(ReplayFile.checksum(all, all.length)).toBytes();
  }
}
