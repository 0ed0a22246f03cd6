package dev.pekoe.arcade.encore.bot;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Mark;
import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.World;
import java.util.HashMap;
import java.util.Map;

/** Tells the engine what replays need: marks, and each cleared room as a run of its own. */
public final class Chronicle {
  private Chronicle() {}

  /** The mark on the first tick of a take, counted from 1. */
  public static String take(int number) {
    return "Take " + number;
  }

  public static String cleared(Room room) {
    return "Room " + room.number() + " cleared";
  }

  /** What starts a room alone. */
  public static Map<String, Integer> optionsOf(Room room, Aid aid) {
    Map<String, Integer> options = new HashMap<>();
    options.put(Options.ROOM.name(), room.number());
    options.put(Options.ASSIST.name(), aid == Aid.ASSIST ? 1 : 0);
    // A ghost is kept under its options, so those that had no such option must still have none.
    if (aid == Aid.LOWERED_SPEED) {
      options.put(Options.SLOWED.name(), 1);
    }
    return options;
  }

  /** A room played in one way, up to the end of its curtain call. */
  public static Excerpt excerptOf(Room room, Aid aid, Solution solution, boolean best) {
    return new Excerpt(
        "Room " + room.number() + ", " + room.name(),
        0,
        optionsOf(room, aid),
        new Understudy(room.number(), solution),
        world -> Stage.of(world).phase() == Phase.APPLAUSE,
        best);
  }

  /** What ranks two runs of one room, of which the page keeps the quicker as the ghost. */
  public static int clearTime(World ended) {
    return ended.hasState(Result.class)
        ? ended.state(Result.class).run().ticks()
        : Integer.MAX_VALUE;
  }

  /** The system. It goes after the rules, whose cues it reads. */
  public static void note(World world) {
    Stage stage = Stage.of(world);
    Takes takes = Takes.of(world);
    if (stage.phase() == Phase.PLAYING && stage.tick() == 1 && !Looking.orInMenu(world)) {
      world.emit(new Mark(take(takes.echoes().size() + 1)));
    }
    for (Cue cue : world.events(Cue.class)) {
      if (cue.kind() == Cue.Kind.DEATH) {
        world.emit(new Mark("Death"));
      } else if (cue.kind() == Cue.Kind.CLEAR) {
        // Only the takes that were kept, so a link is short however many tries the room took.
        Solution kept = new Solution(takes.kept().echoes());
        world.emit(new Mark(cleared(stage.room())));
        world.emit(excerptOf(stage.room(), Aid.of(world), kept, true));
      }
    }
  }
}
