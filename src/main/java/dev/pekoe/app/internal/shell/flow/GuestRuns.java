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
      if (flow.isInspecting()) {
        // Otherwise the run would come back held, with nothing on screen to say so.
        flow.toggleInspector();
      }
      flow.interrupt();
      parked = new Parked(flow.play(), flow.screens.all(), flow.isHeld());
    }
    flow.switchTo(guest, List.of(Screen.of(Screen.Kind.PLAY)), paused);
  }

  void end() {
    Parked before = parked;
    parked = null;
    if (before != null) {
      flow.switchTo(before.play(), screensOf(before), before.held());
    }
  }

  /** The flow puts a dialog up again by itself, and another tab may have settled a question. */
  private static List<Screen> screensOf(Parked before) {
    Screen.Kind cover = before.screens().get(0).kind();
    Play play = before.play();
    if (cover == Screen.Kind.DIALOG) {
      return List.of(Screen.of(Screen.Kind.PLAY));
    }
    boolean settled = cover == Screen.Kind.REPLACE && play != null && play.keeper.rival() == null;
    return settled ? List.of(Screen.of(Screen.Kind.PAUSE)) : before.screens();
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
