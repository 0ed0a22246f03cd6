package dev.pekoe.arcade.encore.bot;

import dev.pekoe.app.Bot;
import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the recorded solutions, room after room. From any other state it first starts over. */
public final class Understudy implements Bot {
  /** For how many ticks it lets the result be read. */
  private static final int BOW = 60;

  private int solvedRoom;
  private @Nullable Solution solution;

  /** Plays the solutions that the run's option names. */
  public Understudy() {}

  /** Plays one room, by its number, in a given way. */
  public Understudy(int room, Solution solution) {
    solvedRoom = room;
    this.solution = solution;
  }

  @Override
  public void play(World world, Controls controls) {
    Stage stage = Stage.of(world);
    if (stage.number() != solvedRoom) {
      solvedRoom = stage.number();
      solution = Solution.of(stage.room(), Goal.values()[Options.SOLUTION.in(world) - 1]);
    }
    int buttons = 0;
    if (world.hasState(Intermission.class)) {
      controls.tap(Keys.MENU);
    } else if (world.hasState(Looking.class)) {
      controls.tap(Keys.LOOK);
    } else if (Place.of(world) == Place.MAP) {
      controls.tap(Records.of(world).isOpen(stage.room()) ? Keys.JUMP : Keys.LEFT);
    } else if (world.hasState(Result.class)) {
      if (Options.REPEAT.in(world) == 1) {
        if (stage.phase() != Phase.CLEARED) {
          controls.tap(Keys.UNDO);
        }
      } else if (Place.of(world) == Place.ROOM
          && stage.phase() == Phase.APPLAUSE
          && stage.phaseTicks() >= BOW) {
        controls.tap(Keys.JUMP);
      }
    } else if (solution != null) {
      buttons = follow(solution.takes(), Takes.of(world).echoes(), stage.tick(), controls);
    }
    for (Button button : Button.values()) {
      controls.hold(button.action(), button.isIn(buttons));
    }
  }

  private static int follow(List<Take> takes, List<Take> echoes, int tick, Controls controls) {
    int next = echoes.size();
    if (next >= takes.size() || !echoes.equals(takes.subList(0, next))) {
      controls.tap(Keys.UNDO);
      return 0;
    } else if (tick >= takes.get(next).length()) {
      controls.tap(next + 1 < takes.size() ? Keys.ENCORE : Keys.RETRY);
    }
    return takes.get(next).buttonsAt(tick);
  }
}
