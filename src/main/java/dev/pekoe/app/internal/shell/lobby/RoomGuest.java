package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Transport;
import dev.pekoe.app.internal.shell.lobby.SignallingMessage.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Knocks at a room until its host answers, and again whenever the match's connection is lost.
 *
 * <p>A knock holds the offer, since a code is too short to. It is repeated until the connection is
 * open, and the host answers each, so both can tell a closed path from a page that has gone.
 */
final class RoomGuest implements Lobby {
  /** A side that has not been heard for so long is not in the room. */
  static final double ABSENT_MS = 7000;

  private static final double KNOCK_MS = 3000;
  private static final int MOST_MINUTES = 20;

  private final LocalPlayer player;
  private final String code;
  private final SignallingRoom room;
  private final RoomTransport transport;
  private final double startMs;
  private @Nullable Handshake handshake;
  private @Nullable RunConfig run;
  private String rival;

  /** The socket that the offer was made for. A new one may be on another network. */
  private int offeredOn;

  private double knockedMs = Double.NEGATIVE_INFINITY;

  /** When the host was last heard, or this side began to knock. */
  private double heardMs;

  private String problem = "";
  private boolean seated;
  private boolean failed;

  /** With the run, it rejoins a match that has begun. */
  RoomGuest(RoomTicket ticket, @Nullable RunConfig run, LocalPlayer player) {
    this.player = player;
    this.run = run;
    player.network().newPeer(false).close();
    code = ticket.code();
    rival = ticket.rival();
    seated = run != null;
    startMs = player.nowMs();
    heardMs = startMs;
    transport = new RoomTransport(player.clock(), this::outage, this::leaveRoom);
    room = new SignallingRoom(player, ticket.id(), ticket.token(), true, this::hear);
  }

  static RoomGuest joining(String code, LocalPlayer player) {
    Network network = player.network();
    return new RoomGuest(
        new RoomTicket(
            1, RoomCode.secret(network), RoomCode.secret(network), code, LocalPlayer.FRIEND),
        null,
        player);
  }

  private void hear(String from, String text) {
    Handshake trying = handshake;
    if (!from.equals(code) || trying == null) {
      return;
    }
    try {
      SignallingMessage answer = SignallingMessage.read(text, true);
      heardMs = player.nowMs();
      if (trying.theirs() == null && trying.isAnsweredBy(answer)) {
        take(answer, trying);
      }
    } catch (IllegalArgumentException e) {
      giveUp(String.valueOf(e.getMessage()));
    }
  }

  private void take(SignallingMessage answer, Handshake trying) {
    if (!seated) {
      run = player.accept(answer.matchSettings());
      rival = answer.name();
      problem = "";
    }
    if (answer.refusal() == Refusal.FULL) {
      giveUp(
          rival
              + " is already playing. A link lets one page in, and this one was opened somewhere"
              + " else first.");
    } else if (answer.refusal() == Refusal.BUSY) {
      problem = "Another page is joining " + rival + " by this link. Waiting for its turn to end…";
    } else if (answer.connectionInfo().places().isEmpty()) {
      giveUp(Diagnosis.noAddress(rival + "'s", player.network().servers()));
    } else {
      trying.accept(answer);
    }
  }

  @Override
  public void update() {
    if (transport.isClosed()) {
      return;
    }
    double now = player.nowMs();
    boolean waiting = transport.needsConnection();
    room.update(waiting);
    heardMs = waiting && room.isOpen() ? heardMs : now;
    problem = waiting ? problem : "";
    if (handshake != null) {
      follow(handshake, waiting);
    } else if (!seated && now - startMs > MOST_MINUTES * 60_000) {
      fail(
          room.problem().isEmpty()
              ? "Nobody has been in room "
                  + code
                  + " for "
                  + MOST_MINUTES
                  + " minutes. Ask for a new link."
              : room.problem());
    } else if (waiting && room.isOpen() && now - knockedMs >= KNOCK_MS) {
      offeredOn = room.sockets();
      handshake = Handshake.offering(player.network().newPeer(true), player.clock());
    }
  }

  private void follow(Handshake trying, boolean waiting) {
    boolean gathered = trying.update();
    ConnectionInfo ours = trying.ours();
    boolean answered = trying.theirs() != null;
    if (ours != null && (gathered || player.nowMs() - knockedMs >= KNOCK_MS)) {
      knockedMs = player.nowMs();
      room.send(code, player.message(1, null, trying));
    }
    if (trying.isOpen()) {
      handshake = null;
      seated = true;
      problem = "";
      transport.use(trying.peer);
    } else if (!trying.peer.refusal().isEmpty()) {
      giveUp(Diagnosis.refusedByBrowser(trying.peer));
    } else if (ours != null && ours.places().isEmpty()) {
      giveUp(Diagnosis.noAddress("This", player.network().servers()));
    } else if (answered && trying.isLate() && isHostHere() && !trying.hasNapped()) {
      giveUp(Diagnosis.noPath(trying, player.network().servers()));
    } else if ((ours != null && trying.isLate())
        || (!answered && (!waiting || offeredOn != room.sockets()))) {
      // A router soon forgets the port that an offer names, so the next knock has a new one.
      endHandshake();
    }
  }

  private boolean isHostHere() {
    return room.isOpen() && player.nowMs() - heardMs < ABSENT_MS;
  }

  /** In a match it goes on trying, for as long as the match waits. */
  private void giveUp(String why) {
    if (seated) {
      endHandshake();
      knockedMs = player.nowMs();
      problem = why;
    } else {
      fail(why);
    }
  }

  private void endHandshake() {
    if (handshake != null) {
      handshake.peer.close();
    }
    handshake = null;
  }

  private boolean isAnswered() {
    return handshake != null && handshake.theirs() != null;
  }

  private String outage() {
    if (!room.problem().isEmpty()) {
      return room.problem();
    } else if (!isHostHere()) {
      return room.isAnswering() ? Diagnosis.absent(rival) : "";
    }
    return problem.isEmpty() && isAnswered() ? Diagnosis.reconnecting(rival) : problem;
  }

  @Override
  public void fail(String why) {
    failed = true;
    transport.close();
    problem = why;
  }

  private void leaveRoom() {
    endHandshake();
    room.close();
  }

  @Override
  public Step step() {
    if (failed || seated) {
      return failed ? Step.FAILED : Step.CONNECTED;
    }
    return isAnswered() ? Step.CONNECTING : Step.KNOCKING;
  }

  @Override
  public String problem() {
    if (!failed && !room.problem().isEmpty()) {
      return room.problem() + " Still trying…";
    } else if (!failed && room.isOpen() && !isHostHere()) {
      return "Nobody is in room "
          + code
          + " just now. Its host may be in another app, or may have closed it. Still trying…";
    }
    return problem;
  }

  /** Even after a failure, so that the player can try again. */
  @Override
  public RoomTicket ticket() {
    return new RoomTicket(1, room.id(), room.token(), code, rival);
  }

  @Override
  public String text() {
    return "";
  }

  @Override
  public int seat() {
    return 1;
  }

  @Override
  public String rival() {
    return rival;
  }

  @Override
  public @Nullable RunConfig run() {
    return run;
  }

  @Override
  public Transport transport() {
    return transport;
  }
}
