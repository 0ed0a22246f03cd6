package dev.pekoe.arcade.elevenses.bot;

import dev.pekoe.arcade.elevenses.model.GhostChoice;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.replay.Ghost;
import org.jspecify.annotations.Nullable;

/**
 * The ghost that the player races. Only drawing may ask for it.
 *
 * @param ghost a run that finishes the track
 * @param name whose it is
 * @param tick the ghost's tick that matches the player's try
 */
public record Rival(Ghost ghost, String name, int tick) {
  /** Null if there is no one to race. */
  public static @Nullable Rival of(World world) {
    Stage stage = Stage.of(world);
    if (InputState.seats(world) > 1 || !stage.phase().hasTrack()) {
      return null;
    }
    return switch (world.state(GhostChoice.class).kind()) {
      case BEST -> {
        Ghost friend = Ghost.rival(world);
        Rival rival = friend == null ? null : friendIn(world, friend);
        yield rival != null
            ? rival
            : against(
                world,
                Ghost.best(world, Chronicle.optionsOf(world, Slowed.isOn(world))),
                "Your best");
      }
      case GOLD ->
          against(
              world,
              Ghost.performed(
                  world,
                  "gold " + stage.number(),
                  () -> Chronicle.excerptOf(world, GoldRuns.of(stage.number()), false, false)),
              "Gold");
      case NONE -> null;
    };
  }

  /** A friend's run may hold many tries at many tracks. Their last finish of this one is raced. */
  private static @Nullable Rival friendIn(World world, Ghost ghost) {
    int number = Stage.of(world).number();
    int finishedOn = ghost.lastMark(Chronicle.finished(number), ghost.ticks());
    if (finishedOn < 0) {
      return null;
    }
    int before = ghost.lastMark(Chronicle.started(number), finishedOn) - 1;
    return between(world, ghost, ghost.player(), before, finishedOn);
  }

  /** For an excerpt, which is one try from its first tick. */
  private static @Nullable Rival against(World world, @Nullable Ghost ghost, String name) {
    return ghost == null ? null : between(world, ghost, name, 0, ghost.ticks());
  }

  private static @Nullable Rival between(World world, Ghost ghost, String name, int from, int to) {
    Rival rival = new Rival(ghost, name, Math.min(from + Tapes.of(world).pressed().length(), to));
    if (!ghost.catchUp(rival.tick())) {
      return null;
    }
    World other = rival.world();
    boolean sameTrack = !Chronicle.isDaily(world) || other.seed() == world.seed();
    return sameTrack && InputState.seats(other) == 1 && Stage.of(other).phase().hasTrack()
        ? rival
        : null;
  }

  /** The ghost's world at this point of the try. Only read it. */
  public World world() {
    return ghost.at(tick);
  }
}
