package dev.pekoe.testing;

import dev.pekoe.app.internal.runtime.net.Transport;
import dev.pekoe.math.Rng;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/** A simulated network between two transports, on a clock that the test moves. */
public final class Cable {
  /**
   * How it treats each packet.
   *
   * @param delayMs one way
   * @param jitterMs up to this much is added, which reorders packets
   * @param loss the share that is lost
   * @param repeats the share that comes twice
   */
  public record Weather(double delayMs, double jitterMs, double loss, double repeats) {
    public static Weather steady(double delayMs) {
      return new Weather(delayMs, 0, 0, 0);
    }
  }

  /** One end. */
  public final class End implements Transport {
    public byte[] lastSent = {};
    public int bytesSent;
    public int packetsSent;
    public int largest;
    private Consumer<byte[]> receiver = packet -> {};

    @Override
    public void send(byte[] packet) {
      lastSent = packet;
      bytesSent += packet.length;
      packetsSent++;
      largest = Math.max(largest, packet.length);
      for (int copies = random.chance(weather.repeats) ? 2 : 1; copies > 0; copies--) {
        if (!closed && !random.chance(weather.loss)) {
          double due = nowMs + weather.delayMs + random.nextDouble() * weather.jitterMs;
          flying.add(new Parcel(due, sent++, ends.get(1 - ends.indexOf(this)), packet));
        }
      }
    }

    /** Has a packet arrive here at once. */
    public void deliver(byte[] packet) {
      receiver.accept(packet);
    }

    @Override
    public void listen(Consumer<byte[]> next) {
      receiver = next;
    }

    @Override
    public boolean isClosed() {
      return closed;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  private record Parcel(double dueMs, int order, End to, byte[] packet) {}

  public final List<End> ends = List.of(new End(), new End());
  public Weather weather;

  private final Rng random;
  private final PriorityQueue<Parcel> flying =
      new PriorityQueue<>(Comparator.comparingDouble(Parcel::dueMs).thenComparing(Parcel::order));
  private double nowMs;
  private int sent;
  private boolean closed;

  public Cable(Weather weather, int seed) {
    this.weather = weather;
    random = new Rng(seed);
  }

  public double nowMs() {
    return nowMs;
  }

  public void passUntil(double ms) {
    while (!flying.isEmpty() && flying.peek().dueMs <= ms) {
      Parcel parcel = flying.remove();
      nowMs = parcel.dueMs;
      parcel.to.deliver(parcel.packet);
    }
    nowMs = ms;
  }
}
