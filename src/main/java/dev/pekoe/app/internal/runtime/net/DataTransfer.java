package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.Arrays;
import java.util.function.DoubleSupplier;

/**
 * Brings a run's starting data from the host to the guest, since no link could hold it. The guest
 * asks for each chunk, and asks again if it does not come.
 */
public final class DataTransfer {
  /** Starts each of its packets. A match's own start with their time, which is never 0. */
  private static final int MARK = 0;

  private static final int CHUNK_BYTES = 900;
  private static final double RETRY_MS = 500;

  /** More would overflow the channel's queue. */
  private static final int MOST_AT_ONCE = 3;

  private static final int MOST_IN_FLIGHT = 24;

  private final Transport transport;
  private final DoubleSupplier clock;
  private final boolean sending;
  private final byte[] data;

  /** When to ask for each chunk. That is never, once it is here. */
  private final double[] dueMs;

  private int missing;

  /** The host gives its data, and the guest an array of the same length. */
  public DataTransfer(Transport transport, DoubleSupplier clock, int seat, byte[] data) {
    this.transport = transport;
    this.clock = clock;
    this.data = data.clone();
    sending = seat == 0;
    dueMs = new double[(data.length + CHUNK_BYTES - 1) / CHUNK_BYTES];
    missing = sending ? 0 : dueMs.length;
  }

  public boolean isComplete() {
    return missing == 0;
  }

  public byte[] data() {
    return data;
  }

  static boolean isOwn(byte[] packet) {
    return packet.length > 0 && packet[0] == MARK;
  }

  void update() {
    double now = clock.getAsDouble();
    int asked = 0;
    int inFlight = 0;
    for (int chunk = 0; missing > 0 && chunk < dueMs.length; chunk++) {
      if (dueMs[chunk] < Double.POSITIVE_INFINITY
          && inFlight++ < MOST_IN_FLIGHT
          && now >= dueMs[chunk]
          && asked++ < MOST_AT_ONCE) {
        dueMs[chunk] = now + RETRY_MS;
        transport.send(header(chunk).toBytes());
      }
    }
  }

  /** Damage is an {@link IllegalArgumentException}. */
  void receive(byte[] packet) {
    ByteReader in = new ByteReader(packet, 1, packet.length);
    int chunk = in.upTo(dueMs.length - 1, "chunks");
    int from = chunk * CHUNK_BYTES;
    int to = Math.min(data.length, from + CHUNK_BYTES);
    if (in.left() != (sending ? 0 : to - from)) {
      throw new IllegalArgumentException("It has the wrong length");
    } else if (sending) {
      transport.send(header(chunk).all(Arrays.copyOfRange(data, from, to)).toBytes());
    } else if (dueMs[chunk] < Double.POSITIVE_INFINITY) {
      System.arraycopy(in.rest(), 0, data, from, to - from);
      dueMs[chunk] = Double.POSITIVE_INFINITY;
      missing--;
    }
  }

  private static ByteWriter header(int chunk) {
    return new ByteWriter().oneByte(MARK).number(chunk);
  }
}
