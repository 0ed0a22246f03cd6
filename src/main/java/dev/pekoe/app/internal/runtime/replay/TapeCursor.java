package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.internal.runtime.sim.InputSource;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.internal.bytes.ByteReader;
import java.util.List;

/** A place on a replay's tape. Frames are made as they are needed, so a long run takes no room. */
public final class TapeCursor implements InputSource {
  private final ByteReader bytes;
  private final TapeReader reader;

  TapeCursor(byte[] tape) {
    bytes = new ByteReader(tape, 0, tape.length);
    reader = new TapeReader((part, context) -> bytes.number());
  }

  private TapeCursor(TapeCursor other) {
    bytes = other.bytes.copy();
    reader = new TapeReader(other.reader, (part, context) -> bytes.number());
  }

  TapeCursor copy() {
    return new TapeCursor(this);
  }

  int seats() {
    return reader.seats();
  }

  @Override
  public List<InputFrame> next() {
    return reader.next();
  }
}
