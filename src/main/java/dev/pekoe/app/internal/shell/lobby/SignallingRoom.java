package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Rng;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** Passes messages through a PeerJS server, where a host waits under a short code. */
@DeterminismExempt("no game sees how a connection is made")
final class SignallingRoom {
  /** None that is easily taken for another, and no vowel, so that a code spells nothing. */
  private static final String LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789";

  private static final int LENGTH = 6;
  private static final String PREFIX = "pekoe-";
  private static final double HEARTBEAT_MS = 5000;
  private static final double PATIENCE_MS = 8000;
  private static final int MOST_TRIES = 4;

  private final Network network;
  private final Host host;
  private final BiConsumer<String, String> onMessage;
  private Network.Socket socket;
  private String code;
  private boolean open;
  private double askedMs;
  private double beatMs;
  private int tries;
  private String problem = "";
  private boolean unanswered;

  /** {@code onMessage} gets the code of each message's sender, and its text. */
  SignallingRoom(Network network, Host host, BiConsumer<String, String> onMessage) {
    this.network = network;
    this.host = host;
    this.onMessage = onMessage;
    code = freshCode();
    socket = register();
  }

  /** The code in a link or as it was typed, or nothing if the text is no code. */
  static String codeIn(String text) {
    int link = text.indexOf(SignallingMessage.FRAGMENT);
    StringBuilder code = new StringBuilder();
    for (int i = link < 0 ? 0 : link + SignallingMessage.FRAGMENT.length();
        i < text.length();
        i++) {
      if (Character.isLetterOrDigit(text.charAt(i))) {
        code.append(Character.toUpperCase(text.charAt(i)));
      }
    }
    return code.length() == LENGTH ? code.toString() : "";
  }

  /** This side's own. Nothing until the server has granted it. */
  String code() {
    return open ? code : "";
  }

  /** Why the server is of no use, or nothing. */
  String problem() {
    return problem;
  }

  /** Whether the server has found nobody under a code that this side wrote to. */
  boolean isUnanswered() {
    return unanswered;
  }

  void update() {
    double now = host.nowMs();
    if (!problem.isEmpty()) {
      return;
    } else if (open && socket.isClosed()) {
      // The server drops a hidden tab whose timers have slowed. The code is free again at once.
      socket = register();
    } else if (!open && (socket.isClosed() || now - askedMs > PATIENCE_MS)) {
      problem = "This site's room server cannot be reached.";
    } else if (open && now - beatMs >= HEARTBEAT_MS) {
      beatMs = now;
      socket.send(Map.of("type", "HEARTBEAT"));
    }
  }

  /** The payload has the shape of the PeerJS library's own, which some servers insist on. */
  void send(String to, SignallingMessage signal) {
    Map<String, Object> payload = new HashMap<>();
    String type = signal.invite() ? "answer" : "offer";
    payload.put("sdp", Map.of("type", type, "sdp", signal.connectionInfo().toDescription()));
    payload.put("type", "data");
    payload.put("connectionId", "dc_" + (signal.invite() ? to : code));
    payload.put("label", "pekoe");
    payload.put("reliable", false);
    payload.put("serialization", "raw");
    payload.put("metadata", signal.toText());
    socket.send(
        Map.of(
            "type", signal.invite() ? "ANSWER" : "OFFER", "dst", PREFIX + to, "payload", payload));
  }

  void close() {
    socket.close();
  }

  private Network.Socket register() {
    open = false;
    askedMs = host.nowMs();
    return network.register(PREFIX + code, this::receive);
  }

  private void receive(Map<?, ?> message) {
    Object type = message.get("type");
    if ("OPEN".equals(type)) {
      open = true;
      tries = 0;
    } else if ("ID-TAKEN".equals(type) && ++tries < MOST_TRIES) {
      socket.close();
      code = freshCode();
      socket = register();
    } else if ("ID-TAKEN".equals(type) || "ERROR".equals(type)) {
      problem =
          "This site's room server has refused the page. It may be full, or want another key.";
    } else if ("EXPIRE".equals(type)) {
      unanswered = true;
    } else if (message.get("src") instanceof String from
        && from.startsWith(PREFIX)
        && message.get("payload") instanceof Map<?, ?> payload
        && payload.get("metadata") instanceof String text) {
      onMessage.accept(from.substring(PREFIX.length()), text);
    }
  }

  private String freshCode() {
    Rng random = new Rng(host.freshSeed() + tries);
    StringBuilder fresh = new StringBuilder();
    while (fresh.length() < LENGTH) {
      fresh.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
    }
    return fresh.toString();
  }
}
