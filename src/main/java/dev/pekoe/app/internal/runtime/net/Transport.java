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

  /** Whether the other browser answers this one, though no packets may be passing. */
  default boolean hasPath() {
    return false;
  }

  /** Whether it makes a new connection when it loses one. */
  default boolean reconnects() {
    return false;
  }

  /** Rises with each new connection. The other page may have been loaded again in between. */
  default int connections() {
    return 0;
  }

  /** What it knows of why nothing arrives, as a sentence for the player, or nothing. */
  default String outage() {
    return "";
  }
}
