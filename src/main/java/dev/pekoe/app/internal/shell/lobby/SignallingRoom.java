package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.math.DeterminismExempt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one id registered with a PeerJS server, and passes messages through it.
 *
 * <p>A socket that is lost is replaced by one with the same id and token, which the server takes
 * even if it still holds the old one. After a change of network a socket can look open and carry
 * nothing, so a side that is waiting for a message checks it by writing to itself.
 */
@DeterminismExempt("no game sees how a connection is made")
final class SignallingRoom {
  private static final String PREFIX = "pekoe-";
  private static final double HEARTBEAT_MS = 5000;
  private static final double OPENING_MS = 6000;
  private static final double QUIET_MS = 10_000;
  private static final double ECHO_MS = 4000;
  private static final double LONGEST_BACKOFF_MS = 5000;

  /** The server says nothing when it takes a token back, so no refusal for so long is a yes. */
  private static final double REFUSAL_MS = 1500;

  /** An offer with no address, so that an echo has the shape of every other message. */
  private static final ConnectionInfo NOBODY =
      new ConnectionInfo(0, "echo", "0".repeat(22), "0".repeat(64), List.of());

  private final Network network;
  private final LocalPlayer player;
  private final String token;
  private final BiConsumer<String, String> onMessage;
  private Network.@Nullable Socket socket;
  private String id;

  /** Whether the id has been this side's. From then on it never changes. */
  private boolean granted;

  private boolean open;
  private boolean closed;
  private int sockets;
  private int failures;
  private double dueMs;
  private double acceptedMs;
  private double beatMs;
  private double heardMs;
  private double echoMs = Double.NaN;
  private String problem = "";

  /** {@code onMessage} gets the id of each message's sender, and its text. */
  SignallingRoom(
      LocalPlayer player,
      String id,
      String token,
      boolean granted,
      BiConsumer<String, String> onMessage) {
    this.player = player;
    this.id = id;
    this.token = token;
    this.granted = granted;
    this.onMessage = onMessage;
    network = player.network();
  }

  String id() {
    return id;
  }

  String token() {
    return token;
  }

  boolean isGranted() {
    return granted;
  }

  boolean isOpen() {
    return open;
  }

  /** Whether the server has lately been heard, so that the socket is more than open in name. */
  boolean isAnswering() {
    return open && Double.isNaN(echoMs) && player.nowMs() - heardMs < QUIET_MS + ECHO_MS;
  }

  /** Rises with each new socket. */
  int sockets() {
    return sockets;
  }

  /** Why the server is of no use just now, or nothing. */
  String problem() {
    return problem;
  }

  /** {@code waiting} is whether this side is waiting for a message. */
  void update(boolean waiting) {
    double now = player.nowMs();
    Network.Socket used = socket;
    if (closed || (used == null && now < dueMs)) {
      return;
    } else if (used == null) {
      register();
    } else if (open && (used.isClosed() || now - echoMs > ECHO_MS)) {
      register();
    } else if (open) {
      keepAlive(used, waiting, now);
    } else if (used.isOpen()) {
      acceptedMs = Math.min(acceptedMs, now);
      if (now - acceptedMs >= REFUSAL_MS) {
        opened();
      }
    } else if (used.isClosed() || now > dueMs) {
      backOff(whyUnreachable());
    }
  }

  private String whyUnreachable() {
    if (network.isForbidden()) {
      return server() + " is not allowed by this site's security policy. Tell the site's owner.";
    }
    return network.isOffline()
        ? "This device is offline."
        : server() + " cannot be reached. It is down, or this network is cut off from it.";
  }

  private void keepAlive(Network.Socket used, boolean waiting, double now) {
    if (now - beatMs >= HEARTBEAT_MS) {
      beatMs = now;
      used.send(Map.of("type", "HEARTBEAT"));
    }
    if (waiting && now - heardMs >= QUIET_MS && Double.isNaN(echoMs)) {
      echoMs = now;
      send(id, false, NOBODY, "");
    }
  }

  void send(String to, SignallingMessage message) {
    send(to, message.invite(), message.connectionInfo(), message.toText());
  }

  /** The payload has the shape of the PeerJS library's own, which some servers insist on. */
  private void send(String to, boolean answer, ConnectionInfo info, String text) {
    Map<String, Object> payload = new HashMap<>();
    payload.put("sdp", Map.of("type", answer ? "answer" : "offer", "sdp", info.toDescription()));
    payload.put("type", "data");
    payload.put("connectionId", "dc_" + (answer ? to : id));
    payload.put("label", "pekoe");
    payload.put("reliable", false);
    payload.put("serialization", "raw");
    payload.put("metadata", text);
    if (socket != null && socket.isOpen()) {
      socket.send(
          Map.of("type", answer ? "ANSWER" : "OFFER", "dst", PREFIX + to, "payload", payload));
    }
  }

  void close() {
    closed = true;
    drop();
  }

  private void drop() {
    if (socket != null) {
      socket.close();
    }
    socket = null;
    open = false;
  }

  private void register() {
    drop();
    int number = ++sockets;
    dueMs = player.nowMs() + OPENING_MS;
    acceptedMs = Double.POSITIVE_INFINITY;
    echoMs = Double.NaN;
    socket =
        network.register(
            PREFIX + id,
            token,
            message -> {
              if (number == sockets && socket != null) {
                receive(message);
              }
            });
  }

  private void opened() {
    open = true;
    granted = true;
    failures = 0;
    problem = "";
    beatMs = -HEARTBEAT_MS;
    heardMs = player.nowMs();
  }

  private void backOff(String why) {
    drop();
    problem = why;
    dueMs = player.nowMs() + Math.min(LONGEST_BACKOFF_MS, 1000.0 * ++failures);
  }

  private String server() {
    return "The room server, " + network.servers().rooms() + ",";
  }

  private void receive(Map<?, ?> message) {
    Object type = message.get("type");
    heardMs = player.nowMs();
    echoMs = Double.NaN;
    if ("ID-TAKEN".equals(type) && !granted) {
      id = RoomCode.fresh(network);
      backOff("");
    } else if ("ID-TAKEN".equals(type)) {
      backOff(server() + " has given this room's code to another page.");
    } else if ("ERROR".equals(type)) {
      backOff(server() + " has refused the page. It is full, or wants another key.");
    } else if (!open) {
      opened();
    }
    if (open
        && message.get("src") instanceof String from
        && from.startsWith(PREFIX)
        && RoomCode.isId(from.substring(PREFIX.length()))
        && message.get("payload") instanceof Map<?, ?> payload
        && payload.get("metadata") instanceof String text
        && !text.isEmpty()) {
      onMessage.accept(from.substring(PREFIX.length()), text);
    }
  }
}
