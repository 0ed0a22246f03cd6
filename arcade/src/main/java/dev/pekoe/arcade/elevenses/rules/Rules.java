package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Attempts;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.GhostChoice;
import dev.pekoe.arcade.elevenses.model.Moment;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.TeaBreak;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Motion;
import dev.pekoe.physics.Physics;
import java.util.List;

/** Sets a run up, and lists the systems in the order that they run. */
public final class Rules {
  /** What outlasts a rewind and a new try. */
  private static final List<Class<? extends State>> SPARED =
      List.of(
          Records.class,
          Stage.class,
          Attempts.class,
          Tapes.class,
          Troubles.class,
          Slowed.class,
          GhostChoice.class,
          TeaBreak.class,
          Director.LastDrive.class,
          Moment.class,
          Highlights.Candidate.class,
          Highlights.Kept.class,
          Past.Serials.class);

  private Rules() {}

  public static void install(World world, Schedule systems) {
    Course.install(world);
    Past.install(world, SPARED);
    Physics.install(world).setGravity(0, Feel.GRAVITY);
    systems
        .add("speed", Menus::hearSpeed)
        .add("direct", Director::run)
        .add("loops", Step.only(Loops::run))
        .add("drive", Step.only(Driving::drive))
        .add("machinery", Step.only(Machinery::run))
        .add("move", Step.only(Motion::move))
        .add("strike", Step.only(Crockery::strike))
        .add("pieces", Step.only(Crockery::follow))
        .add("trolleys", Step.only(Driving::follow))
        .add("highlights", Step.onlyLive(Highlights::judge));
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      int own = seat;
      systems.add("rewind " + (seat + 1), w -> Referee.rewind(w, own));
    }
  }

  /** Opens the first track or the menu. Call it last in set-up. */
  public static void start(World world) {
    world.setState(new Stage(1, Phase.MENU, 0));
    world.setState(new Attempts(List.of(Attempt.FRESH), 0));
    world.setState(new Tapes(Tape.EMPTY, List.of()));
    world.setState(new Troubles(0));
    world.setState(new Slowed(Options.SLOWED.in(world) == 1, false));
    world.setState(new GhostChoice(GhostChoice.Kind.BEST));
    world.setState(new Director.LastDrive(0));
    Past.clear(world);
    Highlights.clear(world);
    Bookmarks.of(world).mark(Bookmark.EMPTY);
    Director.start(world);
  }
}
