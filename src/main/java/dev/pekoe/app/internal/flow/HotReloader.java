package dev.pekoe.app.internal.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.replay.Take;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries a run from one development build to the next, by playing its inputs through the new code.
 * If that code stops short of the moment, all the inputs wait for the build after it.
 */
public final class HotReloader {
  private final Flow flow;
  private final List<List<InputFrame>> ticks = new ArrayList<>();

  /** The last page's text, while this page has stopped short of its end and not played on. */
  private @Nullable String unreached;

  private int stoppedOnTick;
  private boolean waitingForKey;

  public HotReloader(Flow flow) {
    this.flow = flow;
  }

  /** Call it for each run, before its first tick. */
  public void record(Play play) {
    ticks.clear();
    unreached = null;
    waitingForKey = false;
    play.simulation.onInput(
        frames -> {
          int place = play.session.world().tick();
          unreached = place < stoppedOnTick ? unreached : null;
          // After a seek, the ticks from there on are written over.
          if (place < ticks.size()) {
            ticks.set(place, frames);
          } else if (place == ticks.size() && place < Take.MOST_TICKS) {
            ticks.add(frames);
          }
        });
  }

  /** Goes back to what {@link #save} gave. Returns how that went, or null if it does not fit. */
  public @Nullable String restore(String saved, Address address) {
    Game game = address.game();
    Take take = game == null ? null : Take.read(saved, game);
    if (take == null) {
      return null;
    }
    int wanted = take.ticks().size();
    flow.start(take.run(), address.autoplay(), address.paused());
    flow.drive(
        play -> {
          play.simulation.step(wanted, take.inputsFor(play.simulation.seats.count()));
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
    waitingForKey = take.paused() && flow.isRunning();
    if (waitingForKey) {
      flow.hold(true);
    }
    return "Back at tick " + wanted + (waitingForKey ? ". Any key goes on." : ".");
  }

  /** The text for the next page, or null if there is no run to carry. */
  public @Nullable String save() {
    Play play = flow.play();
    if (unreached != null || play == null || play.session.world().tick() > ticks.size()) {
      return unreached;
    }
    return new Take(
            play.keeper.run, !flow.isRunning(), ticks.subList(0, play.session.world().tick()))
        .write();
  }

  /** The author has pressed something. */
  public void goOn() {
    if (waitingForKey) {
      waitingForKey = false;
      flow.hold(false);
    }
  }
}
