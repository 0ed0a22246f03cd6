package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Transport;
import org.jspecify.annotations.Nullable;

/** Connects two players: by hand on one network, or through a room on a server. */
public interface Lobby {
  /** Where it stands. */
  enum Step {
    PREPARING,
    /** The host has something to send. */
    INVITING,
    /** The guest has a reply to send. */
    REPLYING,
    /** The guest is knocking at a room, and has had no answer. */
    KNOCKING,
    CONNECTING,
    CONNECTED,
    FAILED
  }

  int seat();

  Step step();

  /** The invite, the room's code or the reply, for the player to pass on. Nothing if none is. */
  String text();

  /** Why it has failed, or else what is in the way for now, or nothing. */
  String problem();

  /** The other player's name, once it is known. */
  String rival();

  /** Null until a guest in a room has heard from the host. */
  @Nullable RunConfig run();

  /** Call it often, and during the match too. */
  void update();

  void fail(String why);

  /** What carries the match, once it has connected. */
  Transport transport();

  default boolean usesRoom() {
    return ticket() != null;
  }

  /** What a page that is loaded again needs to come back to its room. Null if it has none. */
  @Nullable RoomTicket ticket();
}
