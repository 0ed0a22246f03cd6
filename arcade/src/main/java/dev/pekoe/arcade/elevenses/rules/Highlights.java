package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Moment;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.List;

/** Picks a try's best moment, and plays it again by driving from its bookmark. */
final class Highlights {
  private static final int TICKS_BEFORE = 100;
  private static final int TICKS_AFTER = 45;

  /** A moment that would be the best, and has not ended yet. */
  record Candidate(Moment moment) implements State {}

  private Highlights() {}

  static void clear(World world) {
    world.setState(Moment.NONE);
    world.setState(new Candidate(Moment.NONE));
  }

  /** After a step, reads its cues. */
  static void judge(World world) {
    for (Cue cue : world.events(Cue.class)) {
      Moment.Kind kind =
          switch (cue.kind()) {
            case LAND -> Moment.Kind.JUMP;
            case CATCH -> Moment.Kind.CATCH;
            case SHATTER -> Moment.Kind.CRASH;
            case LOOP -> Moment.Kind.LOOP;
            default -> cue.kind() == Cue.Kind.ARRIVE ? Moment.Kind.ARRIVAL : null;
          };
      if (kind != null) {
        consider(world, kind, cue);
      }
    }
  }

  private static void consider(World world, Moment.Kind kind, Cue cue) {
    Moment candidate = world.state(Candidate.class).moment();
    boolean goesOn = candidate.kind() == kind && candidate.worth() > 0;
    int force = Maths.round(100 * cue.force());
    int worth =
        switch (kind) {
          case ARRIVAL -> 1 + Math.max(0, force) / 4;
          case JUMP -> force;
          case CATCH -> 3 * force / 4;
          case CRASH -> 22 + (goesOn ? candidate.worth() * 3 / 4 : 0);
          case LOOP -> 110;
        };
    if (worth > Math.max(candidate.worth(), world.state(Moment.class).worth())) {
      int until = stepOf(world, cue.seat()) + TICKS_AFTER;
      world.setState(new Candidate(new Moment(kind, worth, cue.seat(), until)));
    }
  }

  /**
   * At the start of a tick, keeps a candidate that has ended, and forgets what has been rewound.
   */
  static void keep(World world) {
    Moment best = world.state(Moment.class);
    if (stepOf(world, best.seat()) < best.untilStep()) {
      world.setState(Moment.NONE);
    }
    Moment candidate = world.state(Candidate.class).moment();
    int toCome = candidate.untilStep() - stepOf(world, candidate.seat());
    if (candidate.worth() > 0 && (toCome <= 0 || toCome > TICKS_AFTER)) {
      world.setState(new Candidate(Moment.NONE));
      if (toCome <= 0) {
        Past.markBest(world, candidate.seat(), TICKS_BEFORE + TICKS_AFTER);
        world.setState(candidate);
      }
    }
  }

  /** Plays a tick of the best moment. Returns true if it had ended, and has started again. */
  static boolean replay(World world) {
    Moment best = world.state(Moment.class);
    if (best.worth() == 0) {
      return true;
    }
    if (stepOf(world, best.seat()) >= best.untilStep()) {
      Bookmarks.of(world).goTo(Bookmark.BEST);
      Cue.Kind.SET.emit(world);
      return true;
    }
    List<Tape> driven = Tapes.of(world).driven();
    for (int seat = 0; seat < driven.size(); seat++) {
      Driving.press(world, seat, driven.get(seat).buttonsAt(stepOf(world, seat)));
    }
    world.emit(new Step(false));
    return false;
  }

  private static int stepOf(World world, int seat) {
    return world.get(Trolley.of(world, seat), Trolley.class).step();
  }
}
