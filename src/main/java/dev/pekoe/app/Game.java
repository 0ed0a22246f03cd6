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

/** A game's rules and looks. It keeps no state of its own: all of that is in the world. */
public interface Game {
  /** The game's name, size, tick rate, actions and options. */
  GameInfo info();

  /** Spawns the first entities, sets the first state, and adds the systems. */
  void setUp(World world, Schedule systems);

  /** Draws one frame, without changing the world. */
  default void draw(World world, Graphics graphics) {
    graphics.sprites();
  }

  /**
   * What part of the world is on screen, or null if world and screen are the same. By default it is
   * the world's {@link Camera} state.
   */
  default @Nullable Camera camera(World world) {
    return world.hasState(Camera.class) ? world.state(Camera.class) : null;
  }

  /**
   * How fast the game runs now, such as 0.5 for slow motion. Ticks come less often and stay the
   * same, so no result changes. The player's own setting for speed multiplies it.
   */
  default double speed(World world) {
    return 1;
  }

  /** The controls and readouts beside the game. */
  default List<Widget> widgets(World world, Stats stats) {
    return List.of();
  }

  /** The question to show over the game now, or null. */
  default @Nullable Dialog dialog(World world) {
    return null;
  }

  /** The seat that the dialog is for. Online, only its player sees it and can answer. */
  default int seatAsked(World world) {
    return 0;
  }

  /** The music to play now, or null. */
  default @Nullable Music music(World world) {
    return null;
  }

  /**
   * The score so far. With {@link GameInfo#keepScores}, a run that ends or is left with more than 0
   * can enter the best ten.
   */
  default int score(World world) {
    return 0;
  }

  /**
   * The headline of an online match's end card, given the players' names by seat. By default it is
   * that of {@link GameOver}.
   */
  default String headline(World world, List<String> players) {
    return world.state(GameOver.class).headline();
  }

  /** What the end screen lists under its headline. */
  default List<Widget.Readout> facts(World world) {
    return List.of();
  }

  /** What the pause screen lists above its buttons. */
  default List<Widget.Readout> pauseFacts(World world) {
    return List.of();
  }

  /**
   * A few words for the result of a daily run, which the player can copy with its date and score.
   */
  default String result(World world) {
    return "";
  }

  /**
   * Called once, as the score passes the player's best. Like {@link #draw} it must not change the
   * world, but it may ask for effects and sounds.
   */
  default void celebrateBest(World world) {}

  /**
   * How the game stands, in a few words. Screen readers say it when it changes, and the score now
   * and then.
   */
  default String status(World world) {
    return "";
  }

  /**
   * The options that would start this run again, with the same seed, from its last checkpoint.
   * Empty if there is none. While there is one, the run is saved, and the menu offers to continue
   * it from the moment it was left. The checkpoint itself serves when a later version plays
   * differently.
   */
  default Map<String, Integer> checkpoint(World world) {
    return Map.of();
  }

  /** A player for {@code autoplay} and for tests, with random numbers of its own. */
  default Bot bot(Rng random) {
    return (world, controls) -> {};
  }

  /** The bot for one seat, from 0. By default the first has {@link #bot(Rng)}, and others idle. */
  default Bot bot(Rng random, int seat) {
    return seat == 0 ? bot(random) : (world, controls) -> {};
  }
}
