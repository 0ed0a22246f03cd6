package dev.pekoe.app;

import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Rng;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's rules and drawing. Keep everything that changes in the world, and not in this object's
 * fields, so that the game can be rewound and replayed.
 */
public interface Game {
  /** Describes the game: its name, screen size, tick rate, actions and options. */
  GameInfo info();

  /**
   * Spawns the first entities, sets the initial state, and adds the systems. It is called once at
   * the start of each run.
   */
  void setUp(World world, Schedule systems);

  /** Draws one frame, without changing the world. */
  default void draw(World world, Graphics graphics) {
    graphics.sprites();
  }

  /**
   * Returns the camera for this frame, or null if world and screen coordinates are the same. The
   * default is the world's {@link Camera} state.
   */
  default @Nullable Camera camera(World world) {
    return world.hasState(Camera.class) ? world.state(Camera.class) : null;
  }

  /**
   * Returns how fast the game should run now, such as 0.5 for slow motion. This changes how often
   * ticks happen and not what they do, so results stay the same. It is multiplied by the player's
   * game speed setting.
   */
  default double speed(World world) {
    return 1;
  }

  /** Returns the controls and readouts to show in a panel beside the game. */
  default List<Widget> widgets(World world, Stats stats) {
    return List.of();
  }

  /** Returns the dialog to show over the game now, or null for none. */
  default @Nullable Dialog dialog(World world) {
    return null;
  }

  /**
   * Returns the seat that the dialog is for. In an online match, only that player sees it and can
   * answer.
   */
  default int seatAsked(World world) {
    return 0;
  }

  /** Returns the music to play now, or null for silence. */
  default @Nullable Music music(World world) {
    return null;
  }

  /**
   * Returns the score so far. With {@link GameInfo#keepScores}, a score above 0 can enter the top
   * ten when the run ends or the player leaves it.
   */
  default int score(World world) {
    return 0;
  }

  /**
   * Returns the headline for an online match's end screen, given the players' names in seat order.
   * The default is the headline of {@link GameOver}.
   */
  default String headline(World world, List<String> players) {
    return world.state(GameOver.class).headline();
  }

  /** Returns the rows to list under the headline of the end screen. */
  default List<Widget.Readout> facts(World world) {
    return List.of();
  }

  /** Returns the rows to list above the buttons of the pause screen. */
  default List<Widget.Readout> pauseFacts(World world) {
    return List.of();
  }

  /**
   * Returns a few words about a daily run's result, which the player can copy along with its date
   * and score.
   */
  default String result(World world) {
    return "";
  }

  /**
   * Called once, when the score passes the player's previous best. Like {@link #draw}, it must not
   * change the world, but it can play effects and sounds.
   */
  default void celebrateBest(World world) {}

  /**
   * Returns a few words about the current situation, for screen readers. They announce it whenever
   * it changes, and announce the score from time to time.
   */
  default String status(World world) {
    return "";
  }

  /**
   * Returns the options that would restart this run from its last checkpoint, with the same seed,
   * or an empty map if there is no checkpoint.
   *
   * <p>While there is one, the run is saved, and the menu offers to continue from the exact moment
   * when the player left. The checkpoint itself is the fallback, for when a later version of the
   * game plays differently.
   */
  default Map<String, Integer> checkpoint(World world) {
    return Map.of();
  }

  /**
   * Returns a computer player for {@code autoplay} and for tests. It should use this random
   * generator, and not the world's.
   */
  default Bot bot(Rng random) {
    return (world, controls) -> {};
  }

  /**
   * Returns the bot for one seat, numbered from 0. By default the first seat gets {@link
   * #bot(Rng)}, and the others do nothing.
   */
  default Bot bot(Rng random, int seat) {
    return seat == 0 ? bot(random) : (world, controls) -> {};
  }
}
