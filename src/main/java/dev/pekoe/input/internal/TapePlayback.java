package dev.pekoe.input.internal;

import dev.pekoe.internal.bytes.ByteReader;
import java.util.List;

/** Reads a tape to its end, a tick at a time. Damage is an {@link IllegalArgumentException}. */
public final class TapePlayback {
  private final ByteReader bytes;
  private final TapeReader reader;
  private final int length;
  private int ticksAllowed;

  /** From the start. A tape with more than {@code mostTicks} counts as damaged. */
  public TapePlayback(byte[] tape, int mostTicks) {
    bytes = new ByteReader(tape, 0, tape.length);
    reader = new TapeReader((part, context) -> bytes.number());
    length = tape.length;
    ticksAllowed = mostTicks;
  }

  /** From a mark on this tape. */
  public TapePlayback(byte[] tape, TapeMark mark, int mostTicks) {
    bytes = new ByteReader(tape, mark.size(), tape.length);
    reader = new TapeReader(mark, (part, context) -> bytes.number());
    length = tape.length;
    ticksAllowed = mostTicks - mark.ticks();
  }

  public boolean hasNext() {
    return reader.quietAhead() > 0 || bytes.left() > 0;
  }

  /** The next tick's frames, one for each seat. */
  public List<InputFrame> next() {
    if (Math.max(1, reader.quietAhead()) > ticksAllowed--) {
      throw TapeReader.damage();
    }
    return reader.next();
  }

  /** The share of the bytes that have been read, from 0 to 1. */
  public double progress() {
    return 1 - (double) bytes.left() / length;
  }
}
