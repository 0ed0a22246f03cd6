package dev.pekoe.app.internal.runtime.net;

import java.util.function.Consumer;

/** Carries packets to the other side. It may lose, repeat, delay and reorder them. */
public interface Transport {
  void send(byte[] packet);

  /** Names who gets what arrives. */
  void listen(Consumer<byte[]> receiver);

  /** Whether nothing will ever pass again. */
  boolean isClosed();

  void close();
}
