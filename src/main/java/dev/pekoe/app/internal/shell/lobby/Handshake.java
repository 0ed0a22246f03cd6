package dev.pekoe.app.internal.shell.lobby;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** One try at a WebRTC connection: finding this side's addresses, and then a path to the other. */
final class Handshake {
  /** A STUN server that does not answer would hold the search up for 40 s. */
  private static final double GATHERING_MS = 3000;

  /** Browsers look for a path about this long. */
  private static final double PATIENCE_MS = 15_000;

  /** A longer gap between updates means that the page was frozen. */
  private static final double NAP_MS = 4000;

  final PeerConnection peer;

  private final DoubleSupplier clock;
  private @Nullable ConnectionInfo ours;
  private @Nullable SignallingMessage theirs;
  private double sinceMs;
  private double updatedMs;
  private boolean napped;

  private Handshake(PeerConnection peer, DoubleSupplier clock) {
    this.peer = peer;
    this.clock = clock;
    sinceMs = clock.getAsDouble();
    updatedMs = sinceMs;
  }

  static Handshake offering(PeerConnection peer, DoubleSupplier clock) {
    peer.offer();
    return new Handshake(peer, clock);
  }

  static Handshake answering(SignallingMessage offer, PeerConnection peer, DoubleSupplier clock) {
    Handshake handshake = new Handshake(peer, clock);
    handshake.theirs = offer;
    peer.answer(offer.connectionInfo().toDescription());
    return handshake;
  }

  void accept(SignallingMessage answer) {
    theirs = answer;
    peer.accept(answer.connectionInfo().toDescription());
    restartClock();
    napped = false;
  }

  /** Returns whether this side's addresses have just become known. There may be none. */
  boolean update() {
    double now = clock.getAsDouble();
    napped |= now - updatedMs > NAP_MS;
    updatedMs = now;
    if (ours != null || peer.description().isEmpty()) {
      return false;
    }
    ConnectionInfo found = ConnectionInfo.of(peer.description());
    boolean enough = !found.places().isEmpty() && now - sinceMs >= GATHERING_MS;
    if (enough || peer.hasGathered() || isLate()) {
      ours = found;
      restartClock();
    }
    return ours != null;
  }

  private void restartClock() {
    sinceMs = clock.getAsDouble();
    updatedMs = sinceMs;
  }

  @Nullable ConnectionInfo ours() {
    return ours;
  }

  @Nullable SignallingMessage theirs() {
    return theirs;
  }

  /** Whether a message is the answer to this side's offer. */
  boolean isAnsweredBy(SignallingMessage message) {
    return ours != null && message.answers().equals(ours.user());
  }

  boolean isOpen() {
    return theirs != null && peer.isOpen();
  }

  /** Whether its present stage has taken longer than one that succeeds. */
  boolean isLate() {
    return clock.getAsDouble() - sinceMs >= PATIENCE_MS;
  }

  /** Whether the page was frozen meanwhile, so that a failure says nothing about the network. */
  boolean hasNapped() {
    return napped;
  }
}
