package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.Maths;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stamps packets with times, which give their order and the ping, and holds both sides to their
 * limits of size and rate.
 */
final class PingAndRateLimit {
  static final int MOST_BYTES = 1000;
  static final int MOST_PACKETS_A_SECOND = 200;

  /** What may pile up while a page is frozen. */
  static final int MOST_AT_ONCE = 2000;

  /** What IP, UDP, DTLS and SCTP add to a packet, about. */
  static final int WRAPPING_BYTES = 93;

  /** Large packets go less often, so that a match stays under 10 KB a second. */
  private static final double BYTES_A_MS = 9.5;

  private static final double MOST_CREDIT_BYTES = 300;
  private static final double KEEP_ALIVE_MS = 50;
  private static final int SAMPLES = 8;

  /** A longer gap between looks at the line means that this machine was asleep. */
  private static final double NAP_MS = 4000;

  private final Transport transport;
  private final DoubleSupplier clock;
  private final double startMs;
  private double lookedMs;
  private double sentMs = -KEEP_ALIVE_MS;
  private double heardMs;
  private double wokeMs = -NAP_MS;
  private int ourStamp;
  private int theirStamp;
  private int connections;
  private double credit;
  private double allowance = MOST_AT_ONCE;
  private double pingMs;
  private int samples;

  PingAndRateLimit(Transport transport, DoubleSupplier clock) {
    this.transport = transport;
    this.clock = clock;
    startMs = clock.getAsDouble();
  }

  private double look() {
    double now = clock.getAsDouble() - startMs;
    double gap = now - lookedMs;
    wokeMs = gap > NAP_MS ? now : wokeMs;
    credit = Math.min(MOST_CREDIT_BYTES, credit + gap * BYTES_A_MS);
    allowance = Math.min(MOST_AT_ONCE, allowance + gap * MOST_PACKETS_A_SECOND / 1000);
    lookedMs = now;
    if (connections != transport.connections()) {
      // A page that was loaded again stamps from 0.
      connections = transport.connections();
      theirStamp = 0;
    }
    return now;
  }

  /** Sends if the budget allows, and if there is news or the other side is due a sign of life. */
  void offer(boolean news, Supplier<Packet> packet) {
    double now = look();
    if (credit >= 0 && (news || now - sentMs >= KEEP_ALIVE_MS)) {
      send(packet.get());
    }
  }

  void send(Packet packet) {
    sentMs = look();
    ourStamp = Math.max(ourStamp + 1, Maths.floor(sentMs));
    int echo = theirStamp == 0 ? 0 : theirStamp + Maths.round(sentMs - heardMs);
    byte[] bytes = new ByteWriter().number(ourStamp).number(echo).all(packet.toBytes()).toBytes();
    credit -= bytes.length + WRAPPING_BYTES;
    transport.send(bytes);
  }

  /** Counts a packet. Returns the limit that it breaks, or nothing. */
  String breach(byte[] bytes) {
    look();
    allowance--;
    if (bytes.length > MOST_BYTES) {
      return "a packet of over " + MOST_BYTES + " bytes";
    }
    return allowance < 0 ? "over " + MOST_PACKETS_A_SECOND + " packets a second" : "";
  }

  /**
   * Null if a later one has come already.
   *
   * @throws IllegalArgumentException with nothing changed, if it is damaged or not possible
   */
  @Nullable Packet read(byte[] bytes, Predicate<Packet> possible) {
    ByteReader in = new ByteReader(bytes, 0, bytes.length);
    int stamp = in.number();
    int echo = in.number();
    Packet packet = Packet.read(in);
    if (stamp <= theirStamp) {
      return null;
    } else if (!possible.test(packet)) {
      throw new IllegalArgumentException("It names an impossible tick");
    }
    theirStamp = stamp;
    heardMs = look();
    if (echo > 0) {
      samples = Math.min(SAMPLES, samples + 1);
      pingMs += (Maths.clamp(heardMs - echo, 0, NAP_MS) - pingMs) / samples;
    }
    return packet;
  }

  /** The round trip. */
  double pingMs() {
    return pingMs;
  }

  double silentMs() {
    return look() - heardMs;
  }

  boolean hasJustWoken() {
    return look() - wokeMs < NAP_MS;
  }

  /** Whether this machine has slept since it last heard anything. */
  boolean hasSlept() {
    look();
    return wokeMs > heardMs;
  }
}
