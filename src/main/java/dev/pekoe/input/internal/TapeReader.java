package dev.pekoe.input.internal;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;

/**
 * Reads what {@link TapeWriter} wrote, a tick at a time. Damage is an {@link
 * IllegalArgumentException}.
 */
public final class TapeReader {
  /** Far more than a tick has, of commands or of letters in a command's name. */
  private static final int MOST_IN_A_TICK = 1000;

  /** What a number on a tape stands for. Packed replays hold these ordinals. */
  public enum Part {
    QUIET,
    MARKS,
    ACTIONS,
    STRENGTH,
    POINTER_MOVE,
    OTHER
  }

  /** Gives a tape's numbers. The part and the context help a packer to guess each. */
  public interface Numbers {
    int next(Part part, int context);
  }

  private final Numbers numbers;
  private List<InputFrame> quiet;

  /** How many ticks come before the next change, or -1 if that is yet to be read. */
  private int quietLeft = -1;

  private int lastMove;

  public TapeReader(Numbers numbers) {
    this.numbers = numbers;
    quiet = Collections.nCopies(upTo(InputFrame.MAX_SEATS, Part.OTHER, 0), InputFrame.IDLE);
  }

  /** One that goes on from where another is, with numbers that go on from the same place. */
  public TapeReader(TapeReader other, Numbers numbers) {
    this.numbers = numbers;
    quiet = other.quiet;
    quietLeft = other.quietLeft;
  }

  /** One that goes on from a mark, with numbers that start after the mark's bytes. */
  TapeReader(TapeMark mark, Numbers numbers) {
    this.numbers = numbers;
    quiet = mark.last();
    if (quietAhead() < mark.quiet()) {
      throw damage();
    }
    quietLeft -= mark.quiet();
  }

  @DeterminismExempt("Base64 is a standard")
  public static byte[] bytesOf(String text) {
    return Base64.getUrlDecoder().decode(text);
  }

  public static List<List<InputFrame>> read(String text, int mostTicks) {
    return read(bytesOf(text), mostTicks);
  }

  /** For each tick, a frame for each seat. */
  public static List<List<InputFrame>> read(byte[] tape, int mostTicks) {
    TapePlayback reader = new TapePlayback(tape, mostTicks);
    List<List<InputFrame>> ticks = new ArrayList<>();
    while (reader.hasNext()) {
      ticks.add(reader.next());
    }
    return ticks;
  }

  public int seats() {
    return quiet.size();
  }

  /** The next tick's frames, one for each seat. */
  public List<InputFrame> next() {
    quietLeft = quietAhead() - 1;
    if (quietLeft >= 0) {
      return quiet;
    }
    List<InputFrame> frames = new ArrayList<>();
    List<InputFrame> continued = new ArrayList<>();
    for (int seat = 0; seat < seats(); seat++) {
      frames.add(frameAfter(quiet.get(seat), seat));
      continued.add(frames.get(seat).continued());
    }
    quiet = continued;
    return frames;
  }

  int quietAhead() {
    if (quietLeft < 0) {
      quietLeft = upTo(Integer.MAX_VALUE, Part.QUIET, quiet.isEmpty() ? 0 : quiet.get(0).held());
    }
    return quietLeft;
  }

  private InputFrame frameAfter(InputFrame before, int seat) {
    int context = before.held() * InputFrame.MAX_SEATS + seat;
    int marks = upTo(2 * TapeWriter.COMMANDS - 1, Part.MARKS, context);
    int changed =
        (marks & TapeWriter.HELD) != 0
            ? numbers.next(Part.ACTIONS, 2 * context + ((marks & TapeWriter.ANY_KEY) != 0 ? 1 : 0))
            : 0;
    int held = before.held() ^ changed;
    int oddlyPressed = (marks & TapeWriter.PRESSED) != 0 ? numbers.next(Part.OTHER, 1) : 0;
    return new InputFrame(
        held,
        (changed & held) ^ oddlyPressed,
        (marks & TapeWriter.STRENGTHS) != 0 ? strengths(before.strengths()) : before.strengths(),
        (marks & TapeWriter.ANY_KEY) != 0,
        (marks & TapeWriter.POINTER) != 0 ? pointerAfter(before.pointer()) : before.pointer(),
        (marks & TapeWriter.COMMANDS) != 0 ? commands() : List.of());
  }

  private List<Integer> strengths(List<Integer> before) {
    List<Integer> strengths = new ArrayList<>();
    int count = upTo(InputFrame.MAX_ACTIONS, Part.OTHER, 2);
    for (int i = 0; i < count; i++) {
      int last = i < before.size() ? before.get(i) : InputFrame.FULL;
      int context = last == InputFrame.FULL ? -1 - i : last >> 2;
      strengths.add(InputFrame.FULL - upTo(InputFrame.FULL, Part.STRENGTH, context));
    }
    return strengths;
  }

  private GridPointer pointerAfter(GridPointer before) {
    int marks = upTo(128 * GridPointer.LAST_VIEW + 127, Part.OTHER, 3);
    int coarseness = (marks & 127) >> 2;
    if (coarseness > GridPointer.COARSEST) {
      throw damage();
    }
    return new GridPointer(
        before.x() + move(),
        before.y() + move(),
        coarseness,
        (marks & 1) != 0,
        (marks & 2) != 0,
        ByteReader.unfold(numbers.next(Part.OTHER, 4)),
        marks >> 7);
  }

  private int move() {
    lastMove = numbers.next(Part.POINTER_MOVE, Integer.numberOfLeadingZeros(lastMove));
    return ByteReader.unfold(lastMove);
  }

  private List<SentCommand> commands() {
    List<SentCommand> commands = new ArrayList<>();
    for (int left = upTo(MOST_IN_A_TICK, Part.OTHER, 5); left > 0; left--) {
      int id = ByteReader.unfold(numbers.next(Part.OTHER, 6));
      int value = ByteReader.unfold(numbers.next(Part.OTHER, 7));
      StringBuilder name = new StringBuilder();
      for (int letters = upTo(MOST_IN_A_TICK, Part.OTHER, 8); letters > 0; letters--) {
        name.append((char) upTo(Character.MAX_VALUE, Part.OTHER, 9));
      }
      commands.add(new SentCommand(id, value, name.toString()));
    }
    return commands;
  }

  private int upTo(int most, Part part, int context) {
    int value = numbers.next(part, context);
    if (value < 0 || value > most) {
      throw damage();
    }
    return value;
  }

  static IllegalArgumentException damage() {
    return new IllegalArgumentException("The inputs are damaged or too long");
  }
}
