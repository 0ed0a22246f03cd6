package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Attempts;
import dev.pekoe.arcade.elevenses.model.Best;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import java.util.Collections;
import java.util.List;

/** Decides what each tick is for: a menu, a try, a result or the ending. */
final class Director {
  /** The ending's length, if no key cuts it short. */
  private static final int ENDING_TICKS = 900;

  /** A run of one track shows its result for this long. */
  private static final int LAST_RESULT_TICKS = 140;

  /** Once a result is so old, any press of Drive is meant for it. */
  private static final int READ_TICKS = 120;

  /** A player who holds Drive for longer than this means to drive. */
  private static final int LONGEST_PRESS = 45;

  /** The last tick of the result in which Drive was down. */
  record LastDrive(int tick) implements State {}

  /** Drive has been down since the last result, and so must not start this track's clock. */
  record CarriedOver() implements State {}

  private Director() {}

  static void start(World world) {
    int chosen = Options.TRACK.in(world);
    int furthest = Math.max(1, Math.min(Tracks.COUNT, Records.of(world).reached()));
    if (Options.OWN_TRACK.in(world) != null || Options.DAILY.in(world) == 1) {
      enter(world, 0);
    } else if (chosen > 0 || (furthest == 1 && InputState.seats(world) == 1)) {
      enter(world, Math.max(1, chosen));
    } else {
      world.setState(new Stage(furthest, Phase.MENU, 0));
    }
  }

  static void run(World world) {
    Stage stage = Stage.of(world);
    if (Menus.obey(world)) {
      return;
    }
    world.setState(new Stage(stage.number(), stage.phase(), stage.ticks() + 1));
    switch (stage.phase()) {
      case MENU -> {}
      case READY -> await(world, stage);
      case DRIVING -> {
        if (Referee.isOver(world)) {
          conclude(world);
        } else {
          Referee.play(world);
        }
      }
      case RESULT -> {
        if (wantsOn(world, stage) || (isOneTrack(world) && stage.ticks() >= LAST_RESULT_TICKS)) {
          goOn(world);
          if (Stage.of(world).phase() == Phase.READY && isDriveDown(world)) {
            world.setState(new CarriedOver());
          }
        } else {
          if (isDriveDown(world)) {
            world.setState(new LastDrive(stage.ticks()));
          }
          Highlights.replay(world);
        }
      }
      case ENDING -> {
        if (wantsOn(world, stage) || stage.ticks() >= ENDING_TICKS) {
          world.setState(new GameOver("Tea is served", Reports.tally(world)));
        }
      }
    }
  }

  private static void await(World world, Stage stage) {
    boolean race = InputState.seats(world) > 1;
    int left = Stage.COUNTDOWN - stage.ticks();
    int buttons = Button.read(InputState.of(world));
    if (world.hasState(CarriedOver.class)) {
      if (Button.DRIVE.isIn(buttons) && stage.ticks() < LONGEST_PRESS) {
        return;
      }
      world.removeState(CarriedOver.class);
    }
    if (race ? left == 0 : Button.DRIVE.isIn(buttons) || Button.BRAKE.isIn(buttons)) {
      world.setState(stage.in(Phase.DRIVING));
      Cue.Kind.GO.emit(world);
      Referee.play(world);
    } else if (race && left % (Stage.COUNTDOWN / 3) == 0) {
      Cue.Kind.COUNT.emit(world);
    }
  }

  private static boolean isDriveDown(World world) {
    return Button.DRIVE.isIn(Button.read(InputState.of(world)));
  }

  private static boolean wantsOn(World world, Stage stage) {
    // A careful driver is still tapping Drive as the result appears.
    int since = stage.phase() == Phase.RESULT ? world.state(LastDrive.class).tick() : 0;
    boolean meant = stage.ticks() - since >= Stage.PAUSE || stage.ticks() >= READ_TICKS;
    boolean pressed = InputState.of(world).pressed(Keys.DRIVE) && meant;
    return (pressed && InputState.seats(world) == 1) || Menus.wasSent(world, Commands.NEXT);
  }

  /** Whether the run ends with this track, as a race does. */
  static boolean isOneTrack(World world) {
    return Stage.of(world).number() == 0 || InputState.seats(world) > 1;
  }

  private static void conclude(World world) {
    Highlights.finish(world);
    Stage stage = Stage.of(world);
    world.setState(stage.in(Phase.RESULT));
    world.setState(new LastDrive(0));
    Result result = Attempt.of(world, 0).result();
    if (result != null && !isOneTrack(world)) {
      Medal medal = Tracks.medalFor(stage.number(), result);
      Best best = new Best(stage.number(), result.total(), medal, Slowed.isOn(world));
      int reached = Math.min(Tracks.COUNT, stage.number() + 1);
      world.setState(Records.of(world).merge(new Records(reached, List.of(best))));
    }
  }

  /** Leaves a track for the next, which it opens. */
  static void goOn(World world) {
    int number = Stage.of(world).number();
    if (isOneTrack(world)) {
      leave(world);
    } else if (number == Tracks.COUNT) {
      clear(world, Phase.ENDING);
    } else {
      world.setState(Records.of(world).merge(new Records(number + 1, List.of())));
      Cue.Kind.CHOOSE.emit(world);
      enter(world, number + 1);
    }
  }

  static void leave(World world) {
    world.setState(new GameOver(Reports.headline(world), Reports.outcome(world)));
  }

  static void enter(World world, int number) {
    world.setState(new Stage(number, Phase.READY, 0));
    world.setState(new Troubles(0));
    world.setState(new Attempts(List.of(Attempt.FRESH), 0));
    retry(world);
  }

  static void retry(World world) {
    int seats = InputState.seats(world);
    boolean slowed = world.state(Slowed.class).now();
    Best best = Records.of(world).best(Stage.of(world).number(), slowed);
    int before =
        seats > 1
            ? 0
            : Stage.of(world).number() == 0
                ? Reports.bestTotal(world)
                : best == null ? 0 : best.total();
    clear(world, Phase.READY);
    world.setState(new Slowed(slowed, false));
    world.setState(new Attempts(Collections.nCopies(seats, Attempt.FRESH), before));
    world.setState(new Tapes(Tape.EMPTY, Collections.nCopies(seats, Tape.EMPTY)));
    Builder.build(world);
  }

  /** Empties the world. */
  static void clear(World world, Phase next) {
    Bookmarks.of(world).goTo(Bookmark.EMPTY);
    world.removeState(CarriedOver.class);
    Past.clear(world);
    Highlights.clear(world);
    world.setState(Stage.of(world).in(next));
    Cue.Kind.SET.emit(world);
  }
}
