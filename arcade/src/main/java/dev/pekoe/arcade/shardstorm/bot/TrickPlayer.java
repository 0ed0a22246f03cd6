package dev.pekoe.arcade.shardstorm.bot;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Excerpt;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Maths;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bot for Trick shots. It aims with the keyboard's two keys, as a person would. */
public final class TrickPlayer implements Bot {
  private static final int TICKS_TO_LOOK = 30;
  private static final int TICKS_ON_RESULT = 180;

  /** From this many steps away it holds the key, and from nearer it taps. */
  private static final int FAR = 10;

  private final @Nullable List<Integer> plays;
  private int steadyTicks;

  /** One that makes some plays, or with null those of each table's solution. */
  public TrickPlayer(@Nullable List<Integer> plays) {
    this.plays = plays;
  }

  /** A system. When a table is cleared, it offers the player a short replay of that try alone. */
  public static void offerLink(World world) {
    Attempt attempt = Attempt.of(world);
    if (attempt.step() == Attempt.Step.CLEARED && attempt.ticks() == 0) {
      world.emit(
          new Excerpt(
              "Table " + attempt.table(),
              world.seed(),
              Map.of(Options.TRICK.name(), attempt.table()),
              new TrickPlayer(attempt.plays()),
              shown ->
                  Attempt.of(shown).step() == Attempt.Step.CLEARED
                      && Attempt.of(shown).ticks() >= TICKS_ON_RESULT / 2,
              false));
    }
  }

  @Override
  public void play(World world, Controls controls) {
    Attempt attempt = Attempt.of(world);
    List<Integer> all = plays != null ? plays : attempt.trick().solution();
    int turn = 0;
    if (attempt.step() == Attempt.Step.AIMING
        && attempt.ticks() >= TICKS_TO_LOOK
        && attempt.plays().size() < all.size()) {
      turn = make(all.get(attempt.plays().size()), world.state(Cue.class), controls);
    } else if (attempt.step() == Attempt.Step.CLEARED
        && attempt.ticks() == TICKS_ON_RESULT
        && Options.TRICK.in(world) == 0
        && attempt.next() > 0) {
      controls.tap(Keys.FIRE);
    }
    controls.hold(Keys.TURN_LEFT, turn < -FAR);
    controls.hold(Keys.TURN_RIGHT, turn > FAR);
    if (turn != 0 && Math.abs(turn) <= FAR && world.tick() % 4 == 0) {
      controls.tap(turn < 0 ? Keys.TURN_LEFT : Keys.TURN_RIGHT);
    }
  }

  /** Returns the steps that it has still to turn. */
  private int make(int play, Cue cue, Controls controls) {
    int half = Cue.STEPS / 2;
    int turn =
        play == Attempt.REWIND ? 0 : Maths.floorMod(play - cue.aim() + half, Cue.STEPS) - half;
    steadyTicks = turn == 0 ? steadyTicks + 1 : 0;
    if (steadyTicks == TICKS_TO_LOOK) {
      steadyTicks = 0;
      controls.tap(play == Attempt.REWIND ? Keys.REWIND : Keys.FIRE);
    }
    return turn;
  }
}
