package dev.pekoe.app;

import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Rng;
import dev.pekoe.ui.Widget;
import java.util.List;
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

  /** What part of the world is on screen, or null if world and screen are the same. */
  default @Nullable Camera camera(World world) {
    return null;
  }

  /** The controls and readouts beside the game. */
  default List<Widget> widgets(World world, Stats stats) {
    return List.of();
  }

  /** A player for {@code autoplay} and for tests, with random numbers of its own. */
  default Bot bot(Rng random) {
    return (world, controls) -> {};
  }
}
