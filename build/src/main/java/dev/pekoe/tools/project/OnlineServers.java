package dev.pekoe.tools.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The servers that a site's owner has named for online play. With none, the page contacts no one.
 *
 * @param peer a PeerJS server's address, as far as its own path goes, or nothing
 * @param key that server's key
 * @param stun STUN servers
 * @param turn TURN servers
 * @param username for those
 * @param password for those
 * @param relayOnly whether all play goes through TURN, so that players do not learn each other's
 *     address
 */
public record OnlineServers(
    String peer,
    String key,
    List<String> stun,
    List<String> turn,
    String username,
    String password,
    boolean relayOnly) {
  static final List<String> KEYS =
      List.of(
          "online.peer",
          "online.peerKey",
          "online.stun",
          "online.turn",
          "online.turnUsername",
          "online.turnPassword",
          "online.relayOnly");

  private static final String PLACE = "([\\w.-]+|\\[[\\da-fA-F:]+\\])(:\\d{1,5})?";

  private static final String NEEDS_ROOMS =
      "needs online.peer, since browsers give up on a router before a person can pass a reply on";

  /** Those of the project in a folder. One that has no settings file names none. */
  public static OnlineServers read(Path root) throws IOException {
    return of(Files.exists(root.resolve(Project.FILE)) ? Project.settings(root) : new Properties());
  }

  private static OnlineServers of(Properties properties) {
    OnlineServers servers =
        new OnlineServers(
            Project.value(
                properties,
                "online.peer",
                "",
                "((wss?|https?)://" + PLACE + "(/[\\w./-]*)?)?",
                "an address such as wss://rooms.example.org"),
            Project.value(properties, "online.peerKey", "peerjs", "[\\w.-]+", "letters and digits"),
            list(properties, "stun", "stun:" + PLACE),
            list(properties, "turn", "turns?:" + PLACE + "(\\?transport=(udp|tcp))?"),
            properties.getProperty("online.turnUsername", "").strip(),
            properties.getProperty("online.turnPassword", "").strip(),
            Project.value(properties, "online.relayOnly", "false", "true|false", "true or false")
                .equals("true"));
    if (!servers.turn.isEmpty() && (servers.username.isEmpty() || servers.password.isEmpty())) {
      throw new BuildFailure(
          "pekoe.properties: online.turn needs online.turnUsername and online.turnPassword");
    } else if (servers.relayOnly && servers.turn.isEmpty()) {
      throw new BuildFailure("pekoe.properties: online.relayOnly needs online.turn");
    } else if (servers.relayOnly && servers.peer.isEmpty()) {
      throw new BuildFailure("pekoe.properties: online.relayOnly " + NEEDS_ROOMS);
    }
    return servers;
  }

  private static List<String> list(Properties properties, String scheme, String one) {
    String value =
        Project.value(
            properties,
            "online." + scheme,
            "",
            "(" + one + "([,\\s]+" + one + ")*)?",
            "addresses such as " + scheme + ":example.org:3478, with commas between");
    return value.isEmpty() ? List.of() : List.of(value.split("[,\\s]+"));
  }

  /** For settings that have no effect. */
  public List<String> warnings() {
    if (!peer.isEmpty() || (stun.isEmpty() && turn.isEmpty())) {
      return List.of();
    }
    String key = turn.isEmpty() ? "online.stun " : "online.turn ";
    return List.of(
        "pekoe.properties: " + key + NEEDS_ROOMS + ". Online play works only within one network.");
  }

  /** What the page reads. {@code build} names the site's code. */
  public Map<String, Object> forManifest(String build) {
    List<Map<String, Object>> ice = new ArrayList<>();
    if (!stun.isEmpty()) {
      ice.add(Map.of("urls", stun));
    }
    if (!turn.isEmpty()) {
      ice.add(new TreeMap<>(Map.of("urls", turn, "username", username, "credential", password)));
    }
    Map<String, Object> rtc =
        new TreeMap<>(Map.of("iceServers", ice, "iceTransportPolicy", relayOnly ? "relay" : "all"));
    String base = peer.replaceFirst("^http", "ws").replaceFirst("/+$", "");
    String rooms = peer.isEmpty() ? "" : base + "/peerjs?key=" + key;
    Map<String, Object> names =
        new TreeMap<>(
            Map.of("rooms", hostsOf(List.of(peer)), "stun", hostsOf(stun), "relay", hostsOf(turn)));
    return new TreeMap<>(Map.of("build", build, "rooms", rooms, "rtc", rtc, "names", names));
  }

  /** As the lobby names them to a player. */
  private static String hostsOf(List<String> addresses) {
    return addresses.stream()
        .map(address -> address.replaceFirst("^\\w+:(//)?" + PLACE + ".*", "$2"))
        .distinct()
        .collect(Collectors.joining(", "));
  }
}
