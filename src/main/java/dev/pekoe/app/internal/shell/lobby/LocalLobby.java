package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Transport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Connects two players on one network, with no server. The host's invite holds the offer, and the
 * guest's reply the answer. A person carries each, so either may take minutes.
 */
final class LocalLobby implements Lobby {
  private static final Servers NONE = new Servers("", "", "", false);
  private static final double NUDGE_MS = 2000;

  private final int seat;
  private final LocalPlayer player;
  private final RunConfig run;
  private final Handshake handshake;
  private Step step = Step.PREPARING;
  private String problem = "";

  /** Whether the guest's browser has ever heard from the host's. */
  private boolean reached;

  private double nudgedMs;

  private LocalLobby(int seat, LocalPlayer player, RunConfig run, Handshake handshake) {
    this.seat = seat;
    this.player = player;
    this.run = run;
    this.handshake = handshake;
  }

  static LocalLobby hosting(RunConfig run, LocalPlayer player) {
    return new LocalLobby(
        0, player, run, Handshake.offering(player.network().newPeer(false), player.clock()));
  }

  /**
   * Throws with the cause, before anything is contacted, if the text is no invite for this page.
   */
  static LocalLobby joining(String text, LocalPlayer player) {
    SignallingMessage invite = SignallingMessage.read(text, true);
    RunConfig run = player.accept(invite.matchSettings());
    SignallingMessage offer = invite.with(invite.connectionInfo().nearby().startingDtls());
    return new LocalLobby(
        1,
        player,
        run,
        Handshake.answering(offer, player.network().newPeer(false), player.clock()));
  }

  /** Throws with the cause, and goes on waiting, if it is the wrong reply. */
  void accept(String text) {
    if (step != Step.INVITING) {
      throw new IllegalStateException("No invite is waiting for a reply.");
    }
    SignallingMessage reply = SignallingMessage.read(text, false);
    if (!reply.matchSettings().build().equals(player.network().build())) {
      throw MatchSettings.differing("is another build of the game");
    } else if (!handshake.isAnsweredBy(reply)) {
      throw new IllegalArgumentException(
          "That reply is to another invite, which has expired. Send the one that is here now.");
    }
    handshake.accept(reply);
    step = Step.CONNECTING;
  }

  @Override
  public void update() {
    if (step == Step.FAILED || step == Step.CONNECTED) {
      return;
    }
    boolean gathered = handshake.update();
    if (!handshake.peer.refusal().isEmpty()) {
      fail(Diagnosis.refusedByBrowser(handshake.peer));
    } else if (handshake.isOpen()) {
      problem = "";
      step = Step.CONNECTED;
    } else if (gathered && Objects.requireNonNull(handshake.ours()).places().isEmpty()) {
      fail(Diagnosis.noAddress("This", NONE));
    } else if (gathered) {
      step = seat == 0 ? Step.INVITING : Step.REPLYING;
    } else if (step == Step.CONNECTING && (handshake.isLate() || handshake.peer.isClosed())) {
      fail(
          rival()
              + "'s page did not answer. The page that made this reply must stay open. If it is: "
              + Diagnosis.NOT_ONE_NETWORK);
    } else if (step == Step.REPLYING) {
      awaitHost();
    }
  }

  /** Nothing tells the guest that the reply was pasted, but its browser may find the host's. */
  private void awaitHost() {
    PeerConnection peer = handshake.peer;
    reached |= peer.hasPath();
    if (!reached && player.nowMs() - nudgedMs >= NUDGE_MS) {
      nudgedMs = player.nowMs();
      peer.keepSearching();
    }
    if (peer.isClosed()) {
      fail(
          reached
              ? rival() + "'s page has closed this invite, or left the network. Ask for a new one."
              : rival()
                  + "'s page cannot be reached, so this reply no longer works. They may have closed"
                  + " the invite. If not: "
                  + Diagnosis.NOT_ONE_NETWORK);
    } else if (handshake.isLate()) {
      problem =
          "If "
              + rival()
              + " has pasted a reply and nothing happens, "
              + (reached
                  ? "it came from another page: an invite takes only one."
                  : "it came from another page, or the two pages cannot meet. "
                      + Diagnosis.NOT_ONE_NETWORK);
    }
  }

  @Override
  public void fail(String why) {
    problem = why;
    step = Step.FAILED;
    handshake.peer.close();
  }

  @Override
  public String text() {
    if (step != Step.INVITING && step != Step.REPLYING) {
      return "";
    }
    return player.message(seat, run, handshake).toText();
  }

  @Override
  public String rival() {
    SignallingMessage theirs = handshake.theirs();
    return theirs == null ? LocalPlayer.FRIEND : theirs.name();
  }

  @Override
  public int seat() {
    return seat;
  }

  @Override
  public Step step() {
    return step;
  }

  @Override
  public String problem() {
    return problem;
  }

  @Override
  public RunConfig run() {
    return run;
  }

  @Override
  public Transport transport() {
    return handshake.peer;
  }

  @Override
  public @Nullable RoomTicket ticket() {
    return null;
  }
}
