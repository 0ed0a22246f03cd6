package dev.pekoe.app.internal.shell.lobby;

import java.util.Map;
import java.util.function.Consumer;

/** What the lobby needs of a browser and its site. Tests have a stand-in. */
public interface Network {
  /** A WebSocket whose messages are JSON objects. */
  interface Socket {
    void send(Map<String, Object> message);

    boolean isOpen();

    boolean isClosed();

    void close();
  }

  /** Names the site's code. */
  String build();

  /** Those that the site's owner has named. Nothing else can name one. */
  Servers servers();

  /**
   * With {@code internet} it uses the site's STUN and TURN servers, and otherwise none.
   *
   * @throws IllegalStateException if the browser has no WebRTC
   */
  PeerConnection newPeer(boolean internet);

  /** Registers with the PeerJS server. The token takes an id back from an earlier socket. */
  Socket register(String id, String token, Consumer<Map<?, ?>> receiver);

  /** Whether the device knows that it has no network. */
  boolean isOffline();

  /** Whether the browser has refused a socket, by the site's security policy or its own. */
  boolean isForbidden();

  /** Bits that nobody can foretell. */
  int randomBits();

  /** Minutes since 1970. Unlike the page's clock, they go on across a reload. */
  int minutes();

  /** The parameters in the page's address, as text. */
  String query();
}
