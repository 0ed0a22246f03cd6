package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Attempts;
import dev.pekoe.arcade.elevenses.model.Best;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The run in words and numbers, for cards and screen readers. */
public final class Reports {
  /** A daily score is this many points over the total in seconds. */
  private static final int DAILY_POINTS = 300_000;

  private Reports() {}

  public static String status(World world) {
    Stage stage = Stage.of(world);
    String track = stage.number() > 0 ? "Track " + stage.number() : "The track";
    return switch (stage.phase()) {
      case MENU -> "Choose a track.";
      case READY -> Course.of(world).track().title() + ". Drive to the table.";
      case DRIVING -> {
        String left = "" + Trolley.piecesLeft(world, 0);
        left += InputState.seats(world) > 1 ? " and " + Trolley.piecesLeft(world, 1) : "";
        yield track + ". Pieces left: " + left + ".";
      }
      case RESULT -> track + " is finished. " + headline(world) + ": " + outcome(world) + ".";
      case ENDING -> "The end. " + tally(world);
    };
  }

  static String headline(World world) {
    if (InputState.seats(world) == 1) {
      return "Tea is served";
    }
    int winner = world.state(Attempts.class).winner();
    return winner < 0 ? "A dead heat" : "Player " + (winner + 1) + " wins";
  }

  static String outcome(World world) {
    List<String> words = new ArrayList<>();
    boolean race = InputState.seats(world) > 1;
    for (Attempt attempt : world.state(Attempts.class).bySeat()) {
      Result result = attempt.result();
      words.add(
          result == null
              ? "no finish"
              : race ? Result.seconds(result.total()) + " s" : result.inWords());
    }
    if (world.state(Attempts.class).winner() == 1) {
      Collections.reverse(words);
    }
    return String.join(" against ", words);
  }

  /** The lowest total of this try and those before it, or 0. */
  static int bestTotal(World world) {
    int before = world.state(Attempts.class).totalBefore();
    Result result = Attempt.of(world, 0).result();
    return result == null || (before > 0 && before < result.total()) ? before : result.total();
  }

  /**
   * Only the daily track has a score for a best ten, which wants more to be better. That of a
   * player's track says who has won a race against a link.
   */
  public static int score(World world) {
    if (Options.OWN_TRACK.in(world) != null) {
      Result result = InputState.seats(world) == 1 ? Attempt.of(world, 0).result() : null;
      return result == null ? 0 : Math.max(1, DAILY_POINTS * 60 / Math.max(1, result.total()));
    }
    boolean daily = Options.DAILY.in(world) == 1;
    int total = daily && InputState.seats(world) == 1 ? bestTotal(world) : 0;
    return total == 0 ? 0 : Math.max(1, DAILY_POINTS * 60 / total);
  }

  /** For the daily result: the best total, and if that is this try's, a cup for each piece. */
  public static String daily(World world) {
    int total = bestTotal(world);
    Result result = Attempt.of(world, 0).result();
    String text = Course.of(world).track().title() + " in " + Result.seconds(total) + " s";
    return result == null || result.total() != total
        ? text
        : text + " " + "☕".repeat(result.served()) + "💥".repeat(result.lost());
  }

  /** The line under a track on the menu. */
  static String record(World world, int number) {
    Best best = Records.of(world).best(number);
    if (best == null || InputState.seats(world) > 1) {
      return "";
    }
    String medal =
        switch (best.medal()) {
          case GOLD -> "Gold, ";
          case SILVER -> "Silver, ";
          case BRONZE -> "Bronze, ";
          case FINISHED -> "";
        };
    return medal + Result.seconds(best.total()) + " s" + (best.slowed() ? ", slowed" : "");
  }

  static String tally(World world) {
    int served = 0;
    int golds = 0;
    for (int number = 1; number <= Tracks.COUNT; number++) {
      Best best = Records.of(world).best(number);
      served += best == null ? 0 : 1;
      golds += best != null && best.medal() == Medal.GOLD ? 1 : 0;
    }
    return served + " of " + Tracks.COUNT + " tables reached, " + golds + " with gold.";
  }
}
