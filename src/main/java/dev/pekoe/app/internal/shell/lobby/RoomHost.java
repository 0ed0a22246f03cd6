package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Transport;
import dev.pekoe.app.internal.shell.lobby.SignallingMessage.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Waits in a room, and answers each knock. The first guest to connect has the seat, and is let in
 * again whenever the connection is lost. A try that fails leaves the room open, with its code.
 */
final class RoomHost implements Lobby {
  /** A server that has granted no code by now is given up. */
  private static final double OPENING_MS = 15_000;

  private final LocalPlayer player;
  private final RunConfig run;
  private final SignallingRoom room;
  private final RoomTransport transport;
  private final double startMs;
  private @Nullable Handshake handshake;

  /** Who the handshake is with. */
  private String callerId = "";

  /** The offer of the last handshake, whose repeats must not start another. */
  private String answered = "";

  private String guestId = "";
  private String rival = LocalPlayer.FRIEND;

  /** When the guest last knocked, or this side began to listen for it. */
  private double knockedMs;

  private String problem = "";
  private boolean failed;

  /** With a ticket, it opens that room again. */
  RoomHost(RunConfig run, LocalPlayer player, @Nullable RoomTicket ticket) {
    this.player = player;
    this.run = run;
    Network network = player.network();
    // A browser with no WebRTC is found out now, and not when the friend has come.
    network.newPeer(false).close();
    startMs = player.nowMs();
    transport = new RoomTransport(player.clock(), this::outage, this::leaveRoom);
    if (ticket == null) {
      room =
          new SignallingRoom(
              player, RoomCode.fresh(network), RoomCode.secret(network), false, this::hear);
    } else {
      room = new SignallingRoom(player, ticket.id(), ticket.token(), true, this::hear);
      guestId = ticket.theirId();
      rival = ticket.rival();
    }
  }

  /** Anyone may knock, so nonsense is passed over. */
  private void hear(String from, String text) {
    SignallingMessage knock;
    try {
      knock = SignallingMessage.read(text, false);
    } catch (IllegalArgumentException e) {
      return;
    }
    if (!guestId.isEmpty() && !from.equals(guestId)) {
      refuse(from, knock, Refusal.FULL);
    } else if (!knock.matchSettings().build().equals(player.network().build())) {
      refuse(from, knock, Refusal.NONE);
      problem = knock.name() + " came with another build of the game. Both reload the site.";
    } else if (handshake != null && !from.equals(callerId)) {
      refuse(from, knock, Refusal.BUSY);
    } else {
      knockedMs = player.nowMs();
      admit(from, knock);
    }
  }

  /** They learn the terms, and no address. */
  private void refuse(String to, SignallingMessage knock, Refusal why) {
    ConnectionInfo offer = knock.connectionInfo();
    MatchSettings settings = MatchSettings.of(player.network().build(), run);
    room.send(
        to,
        new SignallingMessage(
            true, player.name().get(), settings, offer.withoutPlaces(), offer.user(), why));
  }

  private void admit(String from, SignallingMessage knock) {
    String offer = from + knock.connectionInfo().user();
    if (offer.equals(answered)) {
      // The answer may have been lost. This also tells the guest that the host is still here.
      answer();
    } else if (knock.connectionInfo().places().isEmpty()) {
      problem = Diagnosis.noAddress(knock.name() + "'s", player.network().servers());
    } else if (transport.needsConnection()) {
      endHandshake(guestId.isEmpty() ? "" : problem);
      answered = offer;
      callerId = from;
      rival = guestId.isEmpty() ? knock.name() : rival;
      handshake = Handshake.answering(knock, player.network().newPeer(true), player.clock());
    }
  }

  private void answer() {
    if (handshake != null && handshake.ours() != null) {
      room.send(callerId, player.message(0, run, handshake));
    }
  }

  @Override
  public void update() {
    if (transport.isClosed()) {
      return;
    }
    boolean waiting = transport.needsConnection();
    room.update(waiting);
    knockedMs = waiting && room.isOpen() ? knockedMs : player.nowMs();
    problem = waiting ? problem : "";
    if (!room.isGranted() && player.nowMs() - startMs > OPENING_MS && !room.problem().isEmpty()) {
      fail(room.problem());
    } else if (handshake != null) {
      follow(handshake);
    }
  }

  private void follow(Handshake trying) {
    Servers servers = player.network().servers();
    if (trying.update()) {
      answer();
    }
    ConnectionInfo ours = trying.ours();
    if (trying.isOpen()) {
      handshake = null;
      guestId = callerId;
      problem = "";
      transport.use(trying.peer);
    } else if (!trying.peer.refusal().isEmpty()) {
      endHandshake(Diagnosis.refusedByBrowser(trying.peer));
    } else if (ours != null && ours.places().isEmpty()) {
      endHandshake(Diagnosis.noAddress("This", servers));
    } else if (ours != null && trying.isLate()) {
      endHandshake(whyLate(trying, servers));
    }
  }

  private String whyLate(Handshake tried, Servers servers) {
    if (tried.hasNapped() || !room.isOpen()) {
      return "";
    } else if (!isKnocking()) {
      return guestId.isEmpty() ? rival + " came, but left before the connection was made." : "";
    }
    return (guestId.isEmpty() ? rival + " could not join. " : "")
        + Diagnosis.noPath(tried, servers);
  }

  private boolean isKnocking() {
    return player.nowMs() - knockedMs < RoomGuest.ABSENT_MS;
  }

  private void endHandshake(String why) {
    if (handshake != null) {
      handshake.peer.close();
    }
    handshake = null;
    problem = why;
  }

  private String outage() {
    if (!room.problem().isEmpty()) {
      return room.problem();
    } else if (isKnocking()) {
      return problem.isEmpty() && handshake != null ? Diagnosis.reconnecting(rival) : problem;
    }
    return room.isAnswering() ? Diagnosis.absent(rival) : "";
  }

  @Override
  public void fail(String why) {
    failed = true;
    transport.close();
    problem = why;
  }

  private void leaveRoom() {
    endHandshake(problem);
    room.close();
  }

  @Override
  public Step step() {
    if (failed || !guestId.isEmpty()) {
      return failed ? Step.FAILED : Step.CONNECTED;
    }
    return !room.isGranted() ? Step.PREPARING : handshake == null ? Step.INVITING : Step.CONNECTING;
  }

  @Override
  public String text() {
    return room.isGranted() && !failed ? room.id() : "";
  }

  @Override
  public String problem() {
    return failed || room.problem().isEmpty() ? problem : room.problem() + " Still trying…";
  }

  @Override
  public @Nullable RoomTicket ticket() {
    return room.isGranted() && !failed
        ? new RoomTicket(0, room.id(), room.token(), guestId, rival)
        : null;
  }

  @Override
  public int seat() {
    return 0;
  }

  @Override
  public String rival() {
    return rival;
  }

  @Override
  public RunConfig run() {
    return run;
  }

  @Override
  public Transport transport() {
    return transport;
  }
}
