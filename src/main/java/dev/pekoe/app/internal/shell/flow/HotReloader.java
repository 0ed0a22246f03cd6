package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import org.jspecify.annotations.Nullable;

/**
 * Carries a run from one development build to the next, by playing its inputs through the new code.
 * If that code stops short of the moment, all the inputs wait for the build after it.
 */
public final class HotReloader {
  private final Flow flow;

  /** The last page's text, while this page has stopped short of its end and not played on. */
  private @Nullable String unreached;

  private @Nullable Play recorded;
  private int stoppedOnTick;
  private boolean waitingForKey;

  public HotReloader(Flow flow) {
    this.flow = flow;
  }

  /** Call it for each run, before its first tick. */
  public void record(Play play) {
    unreached = null;
    waitingForKey = false;
    recorded = play;
    // The next edit may be the one that starts to read the pointer, so the log must keep it.
    play.simulation.inputs.readPointer(0);
    play.simulation.onInput(
        frames -> unreached = play.session.world().tick() < stoppedOnTick ? unreached : null);
  }

  /** Goes back to what {@link #save} gave. Returns how that went, or null if it does not fit. */
  public @Nullable String restore(String saved, Address address) {
    Game game = address.game();
    HotReloadState state = game == null ? null : HotReloadState.read(saved, game);
    if (state == null) {
      return null;
    }
    int wanted = state.ticks().size();
    flow.start(state.run(), address.autoplay(), address.paused());
    flow.drive(
        play -> {
          play.simulation.run(
              wanted, state.inputsFor(play.simulation.seats.count()), TickMode.PLAY);
          play.simulation.silence();
        });
    Play play = flow.play();
    stoppedOnTick = play == null ? 0 : play.session.world().tick();
    if (play == null || play.session.hasFailed() || stoppedOnTick < wanted) {
      unreached = saved;
      return "Stopped on tick "
          + stoppedOnTick
          + " of "
          + wanted
          + ". The inputs are kept for your next edit.";
    }
    // With no pause screen, so that the change can be seen.
    waitingForKey = state.paused() && flow.isRunning();
    if (waitingForKey) {
      flow.hold(true);
    }
    return "Back at tick " + wanted + (waitingForKey ? ". Any key goes on." : ".");
  }

  /** The text for the next page, or null if there is no run to carry. */
  public @Nullable String save() {
    Play play = flow.play();
    int tick = play == null ? 0 : play.session.world().tick();
    if (unreached != null
        || play == null
        || !play.equals(recorded)
        || play.isEditor()
        || play.keeper.run.data().length > 0
        || tick > HotReloadState.MOST_TICKS) {
      return unreached;
    }
    InputLog log = play.simulation.inputLog();
    return log.holds(tick)
        ? HotReloadState.write(play.keeper.run, !flow.isRunning(), log.tape(tick))
        : null;
  }

  /** The author has pressed something. */
  public void goOn() {
    if (waitingForKey) {
      waitingForKey = false;
      flow.hold(false);
    }
  }
}
