package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.net.Transport;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries a match over one connection after another, as its room makes them. */
final class RoomTransport implements Transport {
  /** A connection that is silent for so long may be lost. Hidden tabs send once a second. */
  private static final double LOST_MS = 2500;

  private final DoubleSupplier clock;
  private final Supplier<String> outage;
  private final Runnable onClose;
  private Consumer<byte[]> receiver = packet -> {};
  private @Nullable PeerConnection peer;
  private int connections;
  private double heardMs;
  private boolean closed;

  RoomTransport(DoubleSupplier clock, Supplier<String> outage, Runnable onClose) {
    this.onClose = onClose;
    this.clock = clock;
    this.outage = outage;
  }

  void use(PeerConnection next) {
    if (peer != null) {
      peer.listen(packet -> {});
      peer.close();
    }
    peer = next;
    connections++;
    heardMs = clock.getAsDouble();
    next.listen(
        packet -> {
          heardMs = clock.getAsDouble();
          receiver.accept(packet);
        });
  }

  boolean needsConnection() {
    return peer == null || peer.isClosed() || clock.getAsDouble() - heardMs > LOST_MS;
  }

  @Override
  public void send(byte[] packet) {
    if (peer != null) {
      peer.send(packet);
    }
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
    onClose.run();
    if (peer != null) {
      peer.close();
    }
  }

  @Override
  public boolean reconnects() {
    return true;
  }

  @Override
  public int connections() {
    return connections;
  }

  @Override
  public String outage() {
    return outage.get();
  }
}
