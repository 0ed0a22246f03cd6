package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.RunConfig;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * This side, as every lobby needs it.
 *
 * @param network its browser and site
 * @param clock in milliseconds
 * @param games the site's games
 * @param name the player's, which may change while they wait
 */
record LocalPlayer(Network network, DoubleSupplier clock, List<Game> games, Supplier<String> name) {
  /** The other player, until their name is known. */
  static final String FRIEND = "your friend";

  double nowMs() {
    return clock.getAsDouble();
  }

  /** The run that a host offers. Throws, with what to do, unless this page would play the same. */
  RunConfig accept(MatchSettings offered) {
    return offered.accept(network.build(), games);
  }

  /** This side's offer or answer, once its addresses are known. */
  SignallingMessage message(int seat, @Nullable RunConfig run, Handshake handshake) {
    SignallingMessage theirs = handshake.theirs();
    return new SignallingMessage(
        seat == 0,
        name.get(),
        MatchSettings.of(network.build(), run),
        Objects.requireNonNull(handshake.ours()),
        theirs == null ? "" : theirs.connectionInfo().user(),
        SignallingMessage.Refusal.NONE);
  }
}
