package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.RunConfig;

/**
 * Makes the lobby that a player has asked for. A room is the only kind that contacts a server, and
 * none is made without {@code internet}, which stands for the player's word.
 */
final class Lobbies {
  private Lobbies() {}

  static Lobby hosting(RunConfig run, boolean internet, LocalPlayer player) {
    require(internet, player.network().servers());
    return internet ? new RoomHost(run, player, null) : LocalLobby.hosting(run, player);
  }

  /**
   * Throws with the cause, before anything is contacted, unless the text is a code or an invite.
   */
  static Lobby joining(String text, boolean internet, LocalPlayer player) {
    String code = RoomCode.in(text);
    require(!code.isEmpty(), player.network().servers());
    if (code.isEmpty()) {
      return LocalLobby.joining(text, player);
    } else if (!internet) {
      throw new IllegalArgumentException(
          "That is a room's code, so joining it contacts this site's servers. To allow that, pass"
              + " {internet: true}.");
    }
    return RoomGuest.joining(code, player);
  }

  static Lobby rejoining(SavedRoom saved, LocalPlayer player) {
    require(true, player.network().servers());
    RoomTicket ticket = saved.ticket();
    if (ticket.seat() == 1 && saved.match() == null) {
      return new RoomGuest(ticket, null, player);
    } else if (!saved.settings().build().equals(player.network().build())) {
      throw new IllegalStateException(
          "The site has been updated, so this page cannot go back to its match. Both players should"
              + " reload it and start a new match.");
    }
    RunConfig run = player.accept(saved.settings());
    return ticket.seat() == 0
        ? new RoomHost(run.withData(saved.data()), player, ticket)
        : new RoomGuest(ticket, run, player);
  }

  static void require(boolean room, Servers servers) {
    if (room && !servers.hasRooms()) {
      throw new IllegalStateException(
          "This site names no room server, so it has no room codes and no play over the internet.");
    } else if (!room && servers.relayOnly()) {
      throw new IllegalStateException(
          "This site plays only through its relay, which takes a room's link or code.");
    }
  }
}
