package dev.pekoe.input.internal;

import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;

/** Reads what {@link TapeWriter} wrote. Damage is an {@link IllegalArgumentException}. */
public final class TapeReader {
  private final byte[] bytes;
  private int at;

  private TapeReader(byte[] bytes) {
    this.bytes = bytes;
  }

  @DeterminismExempt("Base64 is a standard")
  public static List<List<InputFrame>> read(String text, int mostTicks) {
    return read(Base64.getUrlDecoder().decode(text), mostTicks);
  }

  /** For each tick, a frame for each seat. */
  public static List<List<InputFrame>> read(byte[] bytes, int mostTicks) {
    TapeReader reader = new TapeReader(bytes);
    List<List<InputFrame>> ticks = new ArrayList<>();
    List<InputFrame> quiet =
        Collections.nCopies(reader.upTo(InputFrame.MAX_SEATS), InputFrame.IDLE);
    while (true) {
      ticks.addAll(Collections.nCopies(reader.upTo(mostTicks - ticks.size()), quiet));
      if (reader.at == bytes.length) {
        return ticks;
      }
      List<InputFrame> frames = new ArrayList<>();
      List<InputFrame> continued = new ArrayList<>();
      for (InputFrame before : quiet) {
        frames.add(reader.frameAfter(before));
        continued.add(frames.get(frames.size() - 1).continued());
      }
      ticks.add(frames);
      quiet = continued;
    }
  }

  private InputFrame frameAfter(InputFrame before) {
    int marks = upTo(2 * TapeWriter.COMMANDS - 1);
    int changed = (marks & TapeWriter.HELD) != 0 ? number() : 0;
    int held = before.held() ^ changed;
    int pressed = (changed & held) ^ ((marks & TapeWriter.PRESSED) != 0 ? number() : 0);
    return new InputFrame(
        held,
        pressed,
        (marks & TapeWriter.STRENGTHS) != 0 ? strengths() : before.strengths(),
        (marks & TapeWriter.ANY_KEY) != 0,
        (marks & TapeWriter.POINTER) != 0 ? pointerAfter(before.pointer()) : before.pointer(),
        (marks & TapeWriter.COMMANDS) != 0 ? commands() : List.of());
  }

  private List<Integer> strengths() {
    List<Integer> strengths = new ArrayList<>();
    for (int left = upTo(InputFrame.MAX_ACTIONS); left > 0; left--) {
      strengths.add(InputFrame.FULL - upTo(InputFrame.FULL));
    }
    return strengths;
  }

  private GridPointer pointerAfter(GridPointer before) {
    int marks = upTo(4 * GridPointer.COARSEST + 3);
    return new GridPointer(
        before.x() + signed(),
        before.y() + signed(),
        marks >> 2,
        (marks & 1) != 0,
        (marks & 2) != 0,
        signed());
  }

  private List<SentCommand> commands() {
    List<SentCommand> commands = new ArrayList<>();
    for (int left = upTo(bytes.length); left > 0; left--) {
      int id = signed();
      int value = signed();
      StringBuilder name = new StringBuilder();
      for (int letters = upTo(bytes.length); letters > 0; letters--) {
        name.append((char) upTo(Character.MAX_VALUE));
      }
      commands.add(new SentCommand(id, value, name.toString()));
    }
    return commands;
  }

  private int upTo(int most) {
    int value = number();
    if (value < 0 || value > most) {
      throw new IllegalArgumentException("The inputs are damaged or too long");
    }
    return value;
  }

  private int signed() {
    int folded = number();
    return (folded >>> 1) ^ -(folded & 1);
  }

  private int number() {
    int value = 0;
    for (int shift = 0; at < bytes.length && shift < 32; shift += 7) {
      byte next = bytes[at++];
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new IllegalArgumentException("The inputs are cut short");
  }
}
