package dev.pekoe.arcade.elevenses.bot;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Excerpt;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Mark;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Attempts;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import java.util.HashMap;
import java.util.Map;

/** Tells the engine what replays need: marks, and each finished try as a run of its own. */
public final class Chronicle {
  /** More than any total that is worth keeping, in ticks. */
  private static final int LONGEST = 100_000;

  private Chronicle() {}

  /** The mark on the first tick of a try. */
  static String started(int number) {
    return number > 0 ? "Track " + number : "Start";
  }

  static String finished(int number) {
    return number > 0 ? "Track " + number + " served" : "Served";
  }

  /** What starts the track that is on, alone. */
  static Map<String, Integer> optionsOf(World world, boolean slowed) {
    Map<String, Integer> options = new HashMap<>();
    options.put(Options.TRACK.name(), Stage.of(world).number());
    options.put(Options.DAILY.name(), isDaily(world) ? 1 : 0);
    options.put(Options.SLOWED.name(), slowed ? 1 : 0);
    return options;
  }

  static boolean isDaily(World world) {
    return Stage.of(world).number() == 0 && Options.OWN_TRACK.in(world) == null;
  }

  /**
   * The track that is on, driven by a tape. One that is the whole of its run goes on to the end.
   */
  public static Excerpt excerptOf(World world, Tape tape, boolean slowed, boolean best) {
    boolean whole = Stage.of(world).number() == 0;
    Bot repeater =
        (run, controls) -> {
          Button.hold(controls, tape.buttonsAt(run.tick()));
          if (Stage.of(run).phase() == Phase.RESULT) {
            controls.send(new Command(Commands.LEAVE, 0));
          }
        };
    return new Excerpt(
        Course.of(world).track().title().isBlank()
            ? "This track"
            : Course.of(world).track().title(),
        isDaily(world) ? world.seed() : 0,
        optionsOf(world, slowed),
        repeater,
        run -> whole ? run.hasState(GameOver.class) : Stage.of(run).phase() == Phase.RESULT,
        best);
  }

  /**
   * What ranks two runs of a track. Every daily has the same options, so a later day comes first.
   */
  public static int cost(World ended) {
    Result result = Attempt.of(ended, 0).result();
    if (result == null) {
      return Integer.MAX_VALUE;
    }
    int date =
        isDaily(ended) ? Math.max(20_000_000, Math.min(20_561_231, ended.seed())) - 20_000_000 : 0;
    int day = date / 10_000 * 372 + date / 100 % 100 * 31 + date % 100;
    return Math.min(LONGEST - 1, result.total()) - LONGEST * day;
  }

  /** To rank a run the page plays it and the kept one through, so it is not asked to in vain. */
  private static boolean mayBeBest(World world) {
    int before = world.state(Attempts.class).totalBefore();
    Result result = Attempt.of(world, 0).result();
    return before == 0 || Slowed.isOn(world) || (result != null && result.total() < before);
  }

  /** The system. It goes after the rules. */
  public static void note(World world) {
    Stage stage = Stage.of(world);
    for (Cue cue : world.events(Cue.class)) {
      if (cue.kind() == Cue.Kind.GO) {
        world.emit(new Mark(started(stage.number())));
      } else if (cue.kind() == Cue.Kind.WRECK && stage.phase() == Phase.DRIVING) {
        world.emit(new Mark("Wreck"));
      } else if (cue.kind() == Cue.Kind.SERVED) {
        world.emit(new Mark(finished(stage.number())));
        if (InputState.seats(world) == 1) {
          world.emit(
              excerptOf(world, Tapes.of(world).pressed(), Slowed.isOn(world), mayBeBest(world)));
        }
      }
    }
  }
}
