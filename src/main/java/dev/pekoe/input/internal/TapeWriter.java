package dev.pekoe.input.internal;

import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;

/**
 * The one byte form of frames. {@link TapeReader} reads it.
 *
 * <p>It is all numbers, as {@link ByteWriter} writes them. A tape is the number of seats, and then
 * for each tick on which something changes: how many ticks passed without a change, and for each
 * seat a byte of {@link #HELD} and the other marks, followed by what they mark. It ends with the
 * count of ticks that pass after the last change.
 */
@DeterminismExempt("Base64 is a standard")
public final class TapeWriter {
  /** The actions that changed. Those that came on count as pressed. */
  static final int HELD = 1;

  /** The actions for which that is wrong, as when one is released and pressed within a tick. */
  static final int PRESSED = 2;

  /** Their count, and each. */
  static final int STRENGTHS = 4;

  static final int ANY_KEY = 8;

  /** Four times its coarseness plus 2 if pressed and 1 if held; its move in x and y; its wheel. */
  static final int POINTER = 16;

  /** Their count, and for each its id, its value, and the length and characters of its own name. */
  static final int COMMANDS = 32;

  private final ByteWriter bytes = new ByteWriter();
  private final List<InputFrame> last;
  private int quiet;
  private int ticks;

  public TapeWriter(int seats) {
    last = new ArrayList<>(Collections.nCopies(seats, InputFrame.IDLE));
    bytes.number(seats);
  }

  /** One that has the start of a tape, up to a mark, and goes on from there. */
  public TapeWriter(byte[] tape, TapeMark mark) {
    last = new ArrayList<>(mark.last());
    bytes.all(Arrays.copyOf(tape, mark.size()));
    quiet = mark.quiet();
    ticks = mark.ticks();
  }

  /** The tape of some ticks. */
  public static byte[] bytesOf(List<List<InputFrame>> ticks, int seats) {
    TapeWriter tape = new TapeWriter(seats);
    ticks.forEach(tape::add);
    return tape.toBytes();
  }

  /** The place that it has reached. */
  public TapeMark mark() {
    return new TapeMark(ticks, bytes.size(), quiet, List.copyOf(last));
  }

  public int size() {
    return bytes.size();
  }

  public int ticks() {
    return ticks;
  }

  /** Adds a tick, with a frame for each seat. */
  public void add(List<InputFrame> frames) {
    ticks++;
    if (frames.equals(last)) {
      quiet++;
      return;
    }
    bytes.number(quiet);
    quiet = 0;
    for (int seat = 0; seat < last.size(); seat++) {
      add(last.get(seat), frames.get(seat));
      last.set(seat, frames.get(seat).continued());
    }
  }

  private void add(InputFrame before, InputFrame frame) {
    int changed = frame.held() ^ before.held();
    int oddlyPressed = frame.pressed() ^ (changed & frame.held());
    int marks =
        (changed != 0 ? HELD : 0)
            | (oddlyPressed != 0 ? PRESSED : 0)
            | (frame.strengths().equals(before.strengths()) ? 0 : STRENGTHS)
            | (frame.anyKey() ? ANY_KEY : 0)
            | (frame.pointer().equals(before.pointer()) ? 0 : POINTER)
            | (frame.commands().isEmpty() ? 0 : COMMANDS);
    bytes.number(marks);
    if ((marks & HELD) != 0) {
      bytes.number(changed);
    }
    if ((marks & PRESSED) != 0) {
      bytes.number(oddlyPressed);
    }
    if ((marks & STRENGTHS) != 0) {
      bytes.number(frame.strengths().size());
      frame.strengths().forEach(strength -> bytes.number(InputFrame.FULL - strength));
    }
    if ((marks & POINTER) != 0) {
      GridPointer pointer = frame.pointer();
      bytes.number(
          128 * pointer.view()
              + 4 * pointer.coarseness()
              + (pointer.pressed() ? 2 : 0)
              + (pointer.held() ? 1 : 0));
      bytes.signed(pointer.x() - before.pointer().x());
      bytes.signed(pointer.y() - before.pointer().y());
      bytes.signed(pointer.wheel());
    }
    if ((marks & COMMANDS) != 0) {
      bytes.number(frame.commands().size());
      for (SentCommand command : frame.commands()) {
        bytes.signed(command.id());
        bytes.signed(command.value());
        bytes.text(command.ownName());
      }
    }
  }

  /** The tape so far. More ticks can still be added. */
  public byte[] toBytes() {
    return new ByteWriter().all(bytes.toBytes()).number(quiet).toBytes();
  }

  /** The same, as text that is safe in an address. */
  public String toText() {
    return textOf(toBytes());
  }

  /** Bytes as the text that {@link TapeReader#bytesOf} reads. */
  public static String textOf(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
