package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * All that one side has to tell the other. Each packet makes those before it needless, so none is
 * ever sent again.
 *
 * @param round how many rematches there have been
 * @param status what the sender is doing
 * @param over whether its game has ended, on a confirmed tick
 * @param tick the sender's present tick
 * @param lead how far that is ahead of the last tick that it heard of
 * @param received how many frames it has of the other side's
 * @param check its latest confirmed hash, or the one that it found wrong
 * @param first the number of the first of the frames
 * @param frames its frames that are not yet acknowledged
 */
record Packet(
    int round,
    PeerStatus status,
    boolean over,
    int tick,
    int lead,
    int received,
    ConfirmedTicks.Check check,
    int first,
    List<InputFrame> frames) {
  static final int MOST_FRAMES = 64;
  static final int MOST_COMMANDS = 4;

  /** Fewer frames go where all would take more, so that no network splits a packet. */
  private static final int MOST_TAPE_BYTES = 400;

  private static final int HASH_BYTES = 8;
  private static final int MOST = 1 << 30;

  /** From a side that has no session yet. */
  static Packet bare(int round, PeerStatus status) {
    return new Packet(
        round,
        status,
        false,
        0,
        0,
        0,
        new ConfirmedTicks.Check(-1, "0000000000000000"),
        0,
        List.of());
  }

  byte[] toBytes() {
    int count = frames.size();
    byte[] tape = tapeOf(count);
    while (tape.length > MOST_TAPE_BYTES) {
      count /= 2;
      tape = tapeOf(count);
    }
    ByteWriter out = new ByteWriter().number(round).number(status.ordinal()).number(over ? 1 : 0);
    out.number(tick).signed(lead).number(received).number(check.tick() + 1).hex(check.hash());
    return out.number(first).number(count).all(tape).toBytes();
  }

  /** Damage is an {@link IllegalArgumentException}. */
  static Packet read(ByteReader in) {
    return new Packet(
        in.upTo(MOST, "rounds"),
        PeerStatus.values()[in.upTo(PeerStatus.values().length - 1, "stances")],
        in.upTo(1, "end") == 1,
        in.upTo(MOST, "ticks"),
        in.signed(),
        in.upTo(MOST, "frames"),
        new ConfirmedTicks.Check(in.upTo(MOST, "ticks") - 1, in.hex(HASH_BYTES)),
        in.upTo(MOST, "frames"),
        readFrames(in));
  }

  /** A stick's frames are mostly zeros, so each zero is followed by how many more there are. */
  private byte[] tapeOf(int count) {
    TapeWriter tape = new TapeWriter(1);
    frames.subList(0, count).forEach(frame -> tape.add(List.of(frame)));
    byte[] plain = tape.toBytes();
    ByteWriter out = new ByteWriter();
    for (int at = 0; at < plain.length; at++) {
      out.oneByte(plain[at]);
      if (plain[at] == 0) {
        int from = at;
        while (at + 1 < plain.length && plain[at + 1] == 0 && at - from < InputFrame.MAX_ACTIONS) {
          at++;
        }
        out.oneByte(at - from);
      }
    }
    return out.toBytes();
  }

  private static List<InputFrame> readFrames(ByteReader in) {
    int count = in.upTo(MOST_FRAMES, "frames");
    ByteWriter plain = new ByteWriter();
    while (in.left() > 0) {
      int next = in.oneByte();
      for (int more = next == 0 ? in.upTo(InputFrame.MAX_ACTIONS, "zeros") : 0; more >= 0; more--) {
        plain.oneByte(next);
      }
    }
    List<InputFrame> frames = new ArrayList<>();
    for (List<InputFrame> seats : TapeReader.read(plain.toBytes(), count)) {
      if (seats.size() != 1 || seats.get(0).commands().size() > MOST_COMMANDS) {
        throw new IllegalArgumentException("It has more than one seat can send");
      }
      frames.add(seats.get(0));
    }
    if (frames.size() != count) {
      throw new IllegalArgumentException("The data is cut short");
    }
    return frames;
  }
}
