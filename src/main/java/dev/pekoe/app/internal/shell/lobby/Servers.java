package dev.pekoe.app.internal.shell.lobby;

/**
 * A site's servers, by the host names that players are shown. Each is empty if there is none.
 *
 * @param rooms the PeerJS server
 * @param stun the STUN servers
 * @param relay the TURN servers
 * @param relayOnly whether all play goes through those
 */
public record Servers(String rooms, String stun, String relay, boolean relayOnly) {
  public boolean hasRooms() {
    return !rooms.isEmpty();
  }

  /** A TURN server also does the work of a STUN server. */
  public boolean crossesRouters() {
    return !stun.isEmpty() || !relay.isEmpty();
  }
}
