package dev.pekoe.app.internal.shell.lobby;

import java.util.Map;
import java.util.function.Consumer;

/** What the lobby needs of a browser and its site. Tests have a stand-in. */
public interface Network {
  /** A WebSocket whose messages are JSON objects. */
  interface Socket {
    void send(Map<String, Object> message);

    boolean isClosed();

    void close();
  }

  /** Names the site's code. */
  String build();

  /** Whether the site names a STUN or a TURN server. */
  boolean crossesRouters();

  /** Whether the site names a PeerJS server. */
  boolean hasRooms();

  PeerConnection newPeer();

  /** Registers with the PeerJS server. */
  Socket register(String id, Consumer<Map<?, ?>> receiver);
}
