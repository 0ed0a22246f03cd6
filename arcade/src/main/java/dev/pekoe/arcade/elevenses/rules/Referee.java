package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Attempts;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import java.util.ArrayList;
import java.util.List;

/** Runs the tries: the clocks, the rewinds and the results. */
final class Referee {
  /** For how long a wreck is enjoyed, and how much is then taken back. */
  private static final int WRECK_TICKS = 40;

  private static final int REWOUND_AFTER_A_WRECK = 110;

  /** From the table to the count. */
  private static final int SETTLING_TICKS = 75;

  /** How long a race goes on once the other player can no longer win. */
  private static final int GRACE_TICKS = 600;

  /** The event that a seat goes back in this tick. */
  private record Rewound(int seat) {}

  private Referee() {}

  /** Starts a tick of every try. */
  static void play(World world) {
    Highlights.keep(world);
    Slowed slowed = world.state(Slowed.class);
    world.setState(new Slowed(slowed.now(), slowed.now() || slowed.inThisTry()));
    int seats = InputState.seats(world);
    Tapes tapes = Tapes.of(world);
    Tape pressed = tapes.pressed();
    List<Tape> driven = new ArrayList<>(tapes.driven());
    int[] buttons = new int[seats];
    for (int seat = 0; seat < seats; seat++) {
      buttons[seat] = Button.read(InputState.of(world, seat));
      advance(world, seat, Button.REWIND.isIn(buttons[seat]));
    }
    boolean moves = seats > 1 || !Attempt.of(world, 0).rewinding();
    if (moves && Stage.of(world).ticks() % Past.TICKS_A_MOMENT == 0) {
      Past.record(world);
    }
    for (int seat = 0; seat < seats && moves; seat++) {
      int step = world.get(Trolley.of(world, seat), Trolley.class).step();
      driven.set(seat, driven.get(seat).endingWith(step, buttons[seat]));
      Driving.press(world, seat, buttons[seat]);
    }
    world.setState(new Tapes(pressed.endingWith(pressed.length(), buttons[0]), driven));
    if (moves) {
      world.emit(new Step(true));
    }
  }

  private static void advance(World world, int seat, boolean rewindHeld) {
    Attempt was = Attempt.of(world, seat);
    if (was.result() != null) {
      return;
    }
    Entity trolley = Trolley.of(world, seat);
    int owed = Math.max(0, was.owed() - 1);
    if (!was.rewinding() && world.get(trolley, Trolley.class).wreckTicks() >= WRECK_TICKS) {
      owed = REWOUND_AFTER_A_WRECK;
      Troubles.add(world);
    }
    boolean rewinding = rewindHeld || owed > 0;
    if (rewinding) {
      world.emit(new Rewound(seat));
    }
    if (rewinding || !world.get(trolley, Ride.class).arrived()) {
      // Going back from the table costs the time that was spent there.
      new Attempt(was.clock() + was.sinceArrival() + 1, rewinding, owed, 0, null)
          .store(world, seat);
    } else {
      int since = was.sinceArrival() + 1;
      Result result = since < SETTLING_TICKS ? null : count(world, seat, was.clock());
      new Attempt(was.clock(), false, 0, since, result).store(world, seat);
      if (result != null) {
        Cue.Kind.SERVED.emit(
            world, trolley, (double) result.served() / (result.served() + result.lost()));
      }
    }
  }

  private static Result count(World world, int seat, int clock) {
    int left = Trolley.piecesLeft(world, seat);
    return new Result(clock, left, Course.of(world).track().load().count() - left);
  }

  /** After the step, takes a seat back if it is rewinding. */
  static void rewind(World world, int seat) {
    if (world.events(Rewound.class).contains(new Rewound(seat))) {
      Past.stepBack(world, seat);
    }
  }

  /** Whether every seat has its result, or is too far behind one that has. */
  static boolean isOver(World world) {
    int best = Integer.MAX_VALUE;
    int least = Integer.MAX_VALUE;
    for (Attempt attempt : world.state(Attempts.class).bySeat()) {
      Result result = attempt.result();
      if (result != null) {
        best = Math.min(best, result.total());
      } else {
        least = Math.min(least, attempt.sinceArrival() > 0 ? 0 : attempt.clock());
      }
    }
    return least == Integer.MAX_VALUE || least - GRACE_TICKS > best;
  }
}
