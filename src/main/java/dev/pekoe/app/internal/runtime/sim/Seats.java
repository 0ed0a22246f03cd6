package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.input.Action;
import dev.pekoe.input.Controls;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Live input: for each seat, what a player does with its controls, or else a bot with its own. */
public final class Seats implements InputSource {
  private final List<Controls> players = new ArrayList<>();
  private final List<Controls> botControls = new ArrayList<>();
  private final List<@Nullable Consumer<Controls>> bots = new ArrayList<>();
  private final int count;
  private Runnable beforeTick = () -> {};

  /** {@code controlIds} gives the id of the control on screen that a command is named after. */
  public Seats(int count, List<Action> actions, ToIntFunction<String> controlIds) {
    this.count = count;
    for (int seat = 0; seat < count; seat++) {
      players.add(new Controls(actions, controlIds));
      botControls.add(new Controls(actions, controlIds));
      bots.add(null);
    }
  }

  public int count() {
    return count;
  }

  public Controls controls(int seat) {
    return players.get(seat);
  }

  public void handTo(int seat, Consumer<Controls> bot) {
    bots.set(seat, bot);
  }

  public boolean hasBot() {
    return Collections.frequency(bots, null) < count();
  }

  /** For input that depends on the world, as the pointer's place does on the camera. */
  public void beforeEachTick(Runnable work) {
    beforeTick = work;
  }

  @Override
  public List<InputFrame> next() {
    beforeTick.run();
    List<InputFrame> frames = new ArrayList<>(count());
    for (int seat = 0; seat < count(); seat++) {
      InputFrame frame = players.get(seat).take();
      Consumer<Controls> bot = bots.get(seat);
      if (bot != null) {
        bot.accept(botControls.get(seat));
        if (frame.anyKey()) {
          // Whoever is watching can still skip what any key skips.
          botControls.get(seat).pressAnyKey();
        }
        frame = botControls.get(seat).take();
      }
      frames.add(frame);
    }
    return frames;
  }

  /** Whether a person has just done something new, and so takes over from recorded input. */
  boolean takesOver() {
    boolean any = false;
    for (int seat = 0; seat < count(); seat++) {
      any |= bots.get(seat) == null && players.get(seat).hasNews();
    }
    return any;
  }

  /** Lets a tick go by without these frames, so that a press is not kept for later. */
  void skip() {
    players.forEach(Controls::take);
  }
}
