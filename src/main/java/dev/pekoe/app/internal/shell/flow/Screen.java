package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.input.Action;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is over the game.
 *
 * @param kind which screen
 * @param bindings those of the game that it is about, if it is about one
 * @param messages what it has to say: a failure, a refusal, or problems with the address
 * @param action the action that is being rebound
 * @param slot the slot that is being rebound
 */
public record Screen(
    Kind kind,
    @Nullable Bindings bindings,
    List<String> messages,
    @Nullable Action action,
    int slot) {
  /** The kinds up to {@link #PRUNE} follow from how the game stands. The player opens the rest. */
  public enum Kind {
    /** Nothing is over it. */
    PLAY,
    FRONT,
    PAUSE,
    DIALOG,
    END,
    ERROR,
    /** A saved run is being played forward to the moment that was left. */
    RESUMING,
    /** Asks whether this run may take the place of a saved one. */
    REPLACE,
    /** Asks whether the oldest daily scores may go. */
    PRUNE,
    HELP,
    SETTINGS,
    SCORES,
    SEATS,
    CONTROLS,
    /** Waits for the input to bind. */
    CAPTURE,
    SHARE_REPLAY,
    OPEN_REPLAY,
    /** Says why a replay cannot be played. */
    OLD_REPLAY,
    /** One of a level editor's own cards. */
    EDITOR,
    /** The lobby, or why a match has ended. */
    ONLINE
  }

  public static Screen of(Kind kind) {
    return of(kind, null);
  }

  public static Screen of(Kind kind, @Nullable Bindings bindings) {
    return new Screen(kind, bindings, List.of(), null, 0);
  }

  public Screen saying(List<String> others) {
    return new Screen(kind, bindings, others, action, slot);
  }

  public Bindings game() {
    return Objects.requireNonNull(bindings);
  }
}
