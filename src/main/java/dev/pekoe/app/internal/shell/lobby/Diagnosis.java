package dev.pekoe.app.internal.shell.lobby;

import java.util.Objects;

/** Says why a connection was not made, from the addresses that each side found. */
final class Diagnosis {
  static final String NOT_ONE_NETWORK =
      "You may be on different networks, or on one that keeps its devices apart, or a browser may"
          + " have been refused permission to use the local network.";

  private Diagnosis() {}

  static String refusedByBrowser(PeerConnection peer) {
    return "The browser would not make the connection: " + peer.refusal();
  }

  static String reconnecting(String rival) {
    return "Connecting to " + rival + " again.";
  }

  /** For a side that reaches the room server, and does not find the other there. */
  static String absent(String rival) {
    return rival + " is not in the room: their page is closed, or their device is offline.";
  }

  /** {@code whose} is "This" or a name with its apostrophe. */
  static String noAddress(String whose, Servers servers) {
    if (servers.relayOnly()) {
      return relayMissing(servers) + " This site plays only through it.";
    }
    return whose
        + " browser found no network to play over. It may be offline, or a VPN, an extension or a"
        + " setting may block WebRTC.";
  }

  /** For a handshake through a room, in which both sides took part to the end. */
  static String noPath(Handshake tried, Servers servers) {
    SignallingMessage other = Objects.requireNonNull(tried.theirs());
    ConnectionInfo ours = Objects.requireNonNull(tried.ours());
    ConnectionInfo theirs = other.connectionInfo();
    if (!servers.crossesRouters()) {
      return "This site names no STUN server, so it works only within one network. "
          + NOT_ONE_NETWORK;
    } else if (ours.has(ConnectionInfo.RELAYED) || theirs.has(ConnectionInfo.RELAYED)) {
      return "Even the relay did not get through, so a firewall blocks the game.";
    } else if (ours.has(ConnectionInfo.REFLEXIVE) && theirs.has(ConnectionInfo.REFLEXIVE)) {
      return servers.relay().isEmpty()
          ? "A router allows no direct path between you, and this site names no relay. It may work"
              + " if one of you uses another network."
          : "A router allows no direct path between you. " + relayMissing(servers);
    } else if (servers.stun().isEmpty() || servers.relayOnly()) {
      return relayMissing(servers);
    }
    String silent = "The STUN server, " + servers.stun() + ", did not answer ";
    if (ours.has(ConnectionInfo.REFLEXIVE)) {
      return silent + other.name() + ", so a firewall on their network blocks the game.";
    }
    return theirs.has(ConnectionInfo.REFLEXIVE)
        ? silent + "this device, so a firewall on your network blocks the game."
        : silent + "either of you. It is down, or firewalls block it.";
  }

  private static String relayMissing(Servers servers) {
    return "The relay, " + servers.relay() + ", did not answer, or refused this site's password.";
  }
}
