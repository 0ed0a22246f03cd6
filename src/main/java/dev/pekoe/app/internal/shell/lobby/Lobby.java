package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.Host;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One try at connecting two players. By hand, the host's invite holds the offer and the guest's
 * reply the answer. Through a room the guest offers, since a code is too short to hold one.
 */
public final class Lobby {
  /** Where it stands. */
  public enum Step {
    PREPARING,
    /** The host has something to send. */
    INVITING,
    /** The guest has a reply to send. */
    REPLYING,
    CONNECTING,
    CONNECTED,
    FAILED
  }

  /** A STUN server that does not answer would hold an invite up for 40 s. */
  private static final double GATHERING_MS = 3000;

  private static final double PATIENCE_MS = 15_000;

  public final int seat;

  final PeerConnection peer;

  private final Network network;
  private final Host host;
  private final List<Game> games;
  private final Supplier<String> name;
  private Step step = Step.PREPARING;
  private double stepMs;
  private @Nullable SignallingRoom room;
  private @Nullable RunConfig run;
  private @Nullable ConnectionInfo ours;
  private @Nullable SignallingMessage theirs;

  /** The other side's code, in a room. */
  private String theirCode = "";

  private String problem = "";

  private Lobby(int seat, Network network, Host host, List<Game> games, Supplier<String> name) {
    this.seat = seat;
    this.network = network;
    this.host = host;
    this.games = games;
    this.name = name;
    peer = network.newPeer();
    stepMs = host.nowMs();
  }

  static Lobby hosting(RunConfig run, Network network, Host host, Supplier<String> name) {
    Lobby lobby = new Lobby(0, network, host, List.of(), name);
    lobby.run = run;
    if (network.hasRooms()) {
      lobby.room = new SignallingRoom(network, host, lobby::hearGuest);
    } else {
      lobby.peer.offer();
    }
    return lobby;
  }

  /** Takes an invite or a room's code. Throws with the cause, before anything is contacted. */
  static Lobby joining(
      String text, List<Game> games, Network network, Host host, Supplier<String> name) {
    String code = SignallingRoom.codeIn(text);
    if (!code.isEmpty() && network.hasRooms()) {
      Lobby lobby = new Lobby(1, network, host, games, name);
      lobby.theirCode = code;
      lobby.room = new SignallingRoom(network, host, lobby::hearHost);
      lobby.peer.offer();
      return lobby;
    }
    SignallingMessage invite = SignallingMessage.read(text, true);
    RunConfig run = invite.matchSettings().accept(network.build(), games);
    Lobby lobby = new Lobby(1, network, host, games, name);
    lobby.run = run;
    lobby.theirs = invite;
    lobby.peer.answer(invite.connectionInfo().toDescription());
    return lobby;
  }

  /**
   * Takes the guest's reply. Throws with the cause, and goes on waiting, if it is the wrong one.
   */
  void accept(String text) {
    if (step != Step.INVITING || room != null) {
      throw new IllegalStateException("No invite is waiting for a reply.");
    }
    SignallingMessage reply = SignallingMessage.read(text, false);
    if (!reply.matchSettings().build().equals(network.build())) {
      throw MatchSettings.differing("is another build of the game");
    } else if (!reply.matchSettings().equals(matchSettings())) {
      throw new IllegalArgumentException(
          "That reply is to another invite, which has expired. Send the one that is here now.");
    }
    theirs = reply;
    peer.accept(reply.connectionInfo().toDescription());
    go(Step.CONNECTING);
  }

  /** The first to knock with this build is let in. Anyone may knock, so nonsense is passed over. */
  private void hearGuest(String from, String text) {
    SignallingMessage knock;
    try {
      knock = SignallingMessage.read(text, false);
    } catch (IllegalArgumentException e) {
      return;
    }
    if (step == Step.INVITING && knock.matchSettings().build().equals(network.build())) {
      theirs = knock;
      theirCode = from;
      problem = "";
      peer.answer(knock.connectionInfo().toDescription());
      go(Step.PREPARING);
    } else if (step == Step.INVITING && room != null) {
      // Their own route goes back, so they learn the terms and no address.
      room.send(
          from, new SignallingMessage(true, name.get(), matchSettings(), knock.connectionInfo()));
      problem = knock.name() + " came with another build of the game. Both reload the site.";
    }
  }

  private void hearHost(String from, String text) {
    if (step == Step.CONNECTING && theirs == null && from.equals(theirCode)) {
      try {
        SignallingMessage invite = SignallingMessage.read(text, true);
        run = invite.matchSettings().accept(network.build(), games);
        theirs = invite;
        peer.accept(invite.connectionInfo().toDescription());
      } catch (IllegalArgumentException e) {
        fail(String.valueOf(e.getMessage()));
      }
    }
  }

  void update() {
    if (step == Step.FAILED || step == Step.CONNECTED) {
      return;
    }
    if (room != null && theirs == null) {
      watch(room);
    }
    if (!peer.refusal().isEmpty()) {
      fail("The browser would not make the connection: " + peer.refusal());
    } else if (peer.isOpen() && theirs != null) {
      closeRoom();
      go(Step.CONNECTED);
    } else if (step == Step.PREPARING) {
      prepare();
    } else if (step == Step.CONNECTING && (isLate() || peer.isClosed())) {
      fail(theirs == null ? nobodyThere() : "No connection could be made. " + likelyCause());
    } else if (step == Step.REPLYING && isLate()) {
      // The host may not have pasted it yet, so this side cannot give up.
      problem = "If " + rival() + " has pasted it and nothing happens: " + likelyCause();
    }
  }

  private void watch(SignallingRoom used) {
    used.update();
    if (!used.problem().isEmpty() && seat == 0) {
      closeRoom();
      problem = used.problem() + " You can still pass an invite and a reply by hand.";
      peer.offer();
      go(Step.PREPARING);
    } else if (!used.problem().isEmpty()) {
      fail(used.problem());
    } else if (used.isUnanswered() && seat == 1) {
      fail(nobodyThere());
    }
  }

  private void prepare() {
    SignallingRoom used = room;
    if (used != null && theirs == null && used.code().isEmpty()) {
      return;
    } else if (used != null && theirs == null && seat == 0) {
      go(Step.INVITING);
      return;
    }
    ConnectionInfo found = ConnectionInfo.of(peer.description());
    if (found.places().isEmpty()) {
      if (peer.hasGathered() || isLate()) {
        fail(
            "This browser found no network to play over. It may be offline, or a VPN, an extension"
                + " or a setting may block WebRTC.");
      }
    } else if (peer.hasGathered() || host.nowMs() - stepMs >= GATHERING_MS) {
      ours = found;
      if (used != null) {
        used.send(theirCode, letter(found));
      }
      go(used != null ? Step.CONNECTING : seat == 0 ? Step.INVITING : Step.REPLYING);
    }
  }

  private String nobodyThere() {
    return "Nobody is waiting in room " + theirCode + ". Check the code, or ask for a new one.";
  }

  private String likelyCause() {
    ConnectionInfo own = Objects.requireNonNull(ours);
    ConnectionInfo other = Objects.requireNonNull(theirs).connectionInfo();
    String cause;
    if (!network.crossesRouters()) {
      cause =
          "Most likely you are on different networks, or on one that keeps its devices apart. This"
              + " site names no STUN server, so it works only within one network.";
    } else if (own.has(2) || other.has(2)) {
      cause = "Even the relay did not get through, so most likely a firewall blocks the game.";
    } else if (own.has(1) && other.has(1)) {
      cause = "Most likely a strict router is in the way, and no TURN relay of this site answered.";
    } else {
      cause = "This site's STUN server did not answer, so most likely a firewall blocks UDP.";
    }
    return cause + " The invite may also have expired.";
  }

  private boolean isLate() {
    return host.nowMs() - stepMs >= PATIENCE_MS;
  }

  private void go(Step next) {
    step = step == Step.FAILED ? step : next;
    stepMs = host.nowMs();
  }

  void fail(String why) {
    problem = why;
    step = Step.FAILED;
    closeRoom();
    peer.close();
  }

  private void closeRoom() {
    if (room != null) {
      room.close();
      room = null;
    }
  }

  private MatchSettings matchSettings() {
    return run == null
        ? new MatchSettings(network.build(), "", 0, 0, "")
        : MatchSettings.of(network.build(), run);
  }

  private SignallingMessage letter(ConnectionInfo connectionInfo) {
    return new SignallingMessage(seat == 0, name.get(), matchSettings(), connectionInfo);
  }

  public Step step() {
    return step;
  }

  /** The invite, the room's code or the reply, for the player to pass on. Nothing if none is. */
  public String text() {
    if (step != Step.INVITING && step != Step.REPLYING) {
      return "";
    }
    return room != null ? room.code() : letter(Objects.requireNonNull(ours)).toText();
  }

  public boolean usesRoom() {
    return room != null;
  }

  /** Why it has failed, or else a warning, or nothing. */
  public String problem() {
    return problem;
  }

  /** The other player's name, once it is known. */
  public String rival() {
    return theirs == null ? "your friend" : theirs.name();
  }

  /** Null until a guest in a room has heard from the host. */
  public @Nullable RunConfig run() {
    return run;
  }
}
