package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * All that one side needs to go on with a match after its page is loaded again. It holds every
 * frame that the side has sent or acknowledged, so the other side has nothing to take back.
 *
 * @param round how many rematches there have been
 * @param wantsRematch whether this side has asked for the next
 * @param confirmed the tape of the confirmed ticks
 * @param ours this side's frames after those
 * @param theirs the other side's
 */
public record MatchState(
    int round,
    boolean wantsRematch,
    byte[] confirmed,
    List<InputFrame> ours,
    List<InputFrame> theirs) {
  static MatchState beforeFirstTick(int round) {
    return new MatchState(round, false, new TapeWriter(2).toBytes(), List.of(), List.of());
  }

  /** For each confirmed tick, both seats' frames. */
  List<List<InputFrame>> ticks() {
    return TapeReader.read(confirmed, InputLog.MOST_TICKS);
  }

  public void write(ByteWriter out) {
    out.number(round).number(wantsRematch ? 1 : 0).block(confirmed);
    for (List<InputFrame> frames : List.of(ours, theirs)) {
      TapeWriter tape = new TapeWriter(1);
      frames.forEach(frame -> tape.add(List.of(frame)));
      out.block(tape.toBytes());
    }
  }

  /** Damage is an {@link IllegalArgumentException}. */
  public static MatchState read(ByteReader in) {
    return new MatchState(in.number(), in.number() == 1, in.block(), framesIn(in), framesIn(in));
  }

  private static List<InputFrame> framesIn(ByteReader in) {
    List<InputFrame> frames = new ArrayList<>();
    TapeReader.read(in.block(), InputQueue.KEPT).forEach(frames::addAll);
    return frames;
  }
}
