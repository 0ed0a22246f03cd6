package dev.pekoe.app.internal.replay;

import dev.pekoe.app.internal.sim.InputSource;
import dev.pekoe.input.internal.ByteReader;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import java.util.List;

/** A place on a replay's tape. Frames are made as they are needed, so a long run takes no room. */
public final class Cursor implements InputSource {
  private final ByteReader bytes;
  private final TapeReader reader;

  Cursor(byte[] tape) {
    bytes = new ByteReader(tape, 0, tape.length);
    reader = new TapeReader((part, context) -> bytes.number());
  }

  private Cursor(Cursor other) {
    bytes = other.bytes.copy();
    reader = new TapeReader(other.reader, (part, context) -> bytes.number());
  }

  Cursor copy() {
    return new Cursor(this);
  }

  int seats() {
    return reader.seats();
  }

  @Override
  public List<InputFrame> next() {
    return reader.next();
  }
}
