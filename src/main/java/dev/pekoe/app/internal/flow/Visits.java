package dev.pekoe.app.internal.flow;

import dev.pekoe.app.internal.saves.Run;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows someone else's run, such as a replay, and keeps what was on screen to come back to. */
public final class Visits {
  private record Parked(@Nullable Play play, List<Screen> screens, boolean held) {}

  private final Flow flow;
  private @Nullable Parked parked;

  Visits(Flow flow) {
    this.flow = flow;
  }

  /** The player's own run, which waits during a visit. */
  public @Nullable Play ownPlay() {
    return parked != null ? parked.play() : flow.play();
  }

  boolean isOn() {
    return parked != null;
  }

  /** If the run or its pilot cannot be made, this throws and nothing changes. */
  public void begin(Run run, Function<Play, Pilot> pilot, boolean paused) {
    Play guest = flow.playOf(run, null);
    guest.keeper.disqualify();
    guest.pilot = pilot.apply(guest);
    if (parked == null) {
      flow.interrupt();
      parked = new Parked(flow.play(), flow.screens.all(), flow.isHeld());
    }
    flow.switchTo(guest, List.of(Screen.of(Screen.Kind.PLAY)), paused);
  }

  void end() {
    Parked before = parked;
    parked = null;
    if (before != null) {
      flow.switchTo(before.play(), before.screens(), before.held());
    }
  }

  /** The visited run becomes the player's, and waits for them. */
  public void takeOver() {
    flow.leave();
    forget();
    Play taken = Objects.requireNonNull(flow.play());
    taken.pilot = taken.local;
    flow.hold(false);
    flow.togglePause();
  }

  void forget() {
    parked = null;
  }
}
