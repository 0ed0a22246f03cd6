package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.runtime.RunConfig;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows someone else's run, such as a replay, and keeps what was on screen to come back to. */
public final class GuestRuns {
  private record Parked(@Nullable Play play, List<Screen> screens, boolean held) {}

  private final Flow flow;
  private @Nullable Parked parked;

  GuestRuns(Flow flow) {
    this.flow = flow;
  }

  /** The player's own run, which waits while a guest run is on. */
  public @Nullable Play ownPlay() {
    return parked != null ? parked.play() : flow.play();
  }

  boolean isOn() {
    return parked != null;
  }

  /** If the run or its driver cannot be made, this throws and nothing changes. */
  public void begin(RunConfig run, Function<Play, RunDriver> driver, boolean paused) {
    Play guest = flow.playOf(run, null);
    guest.keeper.disqualify();
    guest.driver = driver.apply(guest);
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

  /** The guest run becomes the player's, and waits for them. */
  public void takeOver() {
    flow.leave();
    forget();
    Play taken = Objects.requireNonNull(flow.play());
    taken.driver = taken.local;
    flow.hold(false);
    flow.togglePause();
  }

  void forget() {
    parked = null;
  }
}
