package dev.pekoe.arcade.encore;

import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays a room's plain solution as an unsteady hand would: every press and release is a bit off.
 */
final class Fairness {
  private Fairness() {}

  /** By how many ticks, at most. */
  static int jitterOf(Room room) {
    return Rooms.CHAPTERS + 1 - room.chapter();
  }

  /** The share of so many seeded plays that reach the exit without a death. */
  static double share(Room room, Solution solution, int plays) {
    return (double) (plays - failures(room, solution, plays).size()) / plays;
  }

  /** How each of the other plays ended. */
  static List<String> failures(Room room, Solution solution, int plays) {
    Rehearsal game = new Rehearsal(room);
    Snapshot start = game.world.snapshot();
    Rng random = new Rng(room.number());
    // The first press starts the clock. After a wait it can come early as well as late.
    Solution padded = Solution.parse(jitterOf(room) + " " + solution.text());
    List<String> failures = new ArrayList<>();
    for (int play = 0; play < plays; play++) {
      game.world.restore(start);
      if (!game.play(shaken(padded, jitterOf(room), random))) {
        failures.add("take " + (Takes.of(game.world).echoes().size() + 1) + ", " + game);
      }
    }
    return failures;
  }

  static Solution shaken(Solution solution, int jitter, Rng random) {
    return new Solution(
        solution.takes().stream().map(take -> shaken(take, jitter, random)).toList());
  }

  /** Its length moves too, since that is the press of the encore. */
  private static Take shaken(Take take, int jitter, Rng random) {
    int[] ticks = new int[Math.max(1, moved(take.length(), jitter, random))];
    for (Button button : Button.values()) {
      int pressed = 0;
      for (int tick = 0; tick <= take.length(); tick++) {
        boolean now = button.isIn(take.buttonsAt(tick));
        boolean before = button.isIn(take.buttonsAt(tick - 1));
        if (now && !before) {
          pressed = Math.max(0, moved(tick, jitter, random));
        } else if (before && !now) {
          // What is held when the take ends was never released.
          int released = tick == take.length() ? ticks.length : moved(tick, jitter, random);
          for (int held = pressed;
              held < Math.min(ticks.length, Math.max(pressed + 1, released));
              held++) {
            ticks[held] |= button.bit();
          }
        }
      }
    }
    Take shaken = Take.EMPTY;
    for (int buttons : ticks) {
      shaken = shaken.then(buttons);
    }
    return shaken;
  }

  private static int moved(int tick, int jitter, Rng random) {
    return tick + random.nextInt(2 * jitter + 1) - jitter;
  }
}
