package dev.pekoe.input.internal;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.List;

/**
 * A place on a tape, from which reading or writing can go on without going through what came
 * before.
 *
 * @param ticks how many ticks come before it
 * @param size how many bytes those had taken
 * @param quiet how many of those ticks came after the last change, and so are not in those bytes
 * @param last for each seat, the frame that follows if nothing changes
 */
public record TapeMark(int ticks, int size, int quiet, List<InputFrame> last) {
  public void writeTo(ByteWriter out) {
    out.number(ticks).number(size).number(quiet);
    out.block(TapeWriter.bytesOf(List.of(last), last.size()));
  }

  public static TapeMark readFrom(ByteReader in) {
    return new TapeMark(
        in.number(), in.number(), in.number(), TapeReader.read(in.block(), 1).get(0));
  }
}
