package dev.pekoe.arcade.encore;

import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Feel;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.Slide;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Turns directions such as "right 12, jump, land" into a solution, by watching the game as a person
 * would. {@code routes.txt} has those of every room, and lists the steps.
 */
final class Route {
  private static final int JUMP_TICKS = 16;
  private static final int DASH_TICKS = 8;

  /** Presses of one button are so far apart that no jitter joins them. */
  private static final int BREATH = 7;

  /** A person keeps holding on past the exit, so a take that is a little late still gets there. */
  private static final int FOLLOW_THROUGH = 30;

  private static final int PATIENCE = 600;
  private static final int MOST_MOMENTS = Integer.getInteger("moments", 20_000);

  /** Where the player was after each step. */
  final List<String> log = new ArrayList<>();

  final Rehearsal game;

  private int across;
  private int aim;
  private int jumpEnds = -BREATH;
  private int dashEnds = -BREATH;

  Route(Room room) {
    game = new Rehearsal(room);
  }

  /** Follows steps that are parted by commas. Throws, with the log, if they miss the exit. */
  Solution follow(String directions) {
    for (String step : directions.split(",", -1)) {
      take(step.trim().split(" +", -1));
      log.add(step.trim() + ": " + game);
      require(game.isUnderWay() || game.isCleared(), "the player died");
    }
    until(game::isCleared);
    require(game.isCleared(), "the player died");
    List<Take> takes = new ArrayList<>(Takes.of(game.world).echoes());
    Take last = Takes.of(game.world).live();
    takes.add(new Take(last.changes(), last.length() + FOLLOW_THROUGH));
    return new Solution(takes);
  }

  private void take(String[] words) {
    double number = words.length > 1 ? Double.parseDouble(words[1]) : Double.NaN;
    switch (words[0]) {
      case "right" -> run(Button.RIGHT, () -> !(game.x() < number));
      case "left" -> run(Button.LEFT, () -> !(game.x() > number));
      case "still" -> across = 0;
      case "to" -> stopAt(number);
      case "up" -> aim = Button.UP.bit();
      case "down" -> aim = Button.DOWN.bit();
      case "jump" -> jump(words.length > 1 ? (int) number : JUMP_TICKS);
      case "dash" -> dash();
      case "kick" -> kick();
      case "land" -> land();
      case "top" -> until(() -> game.hero(Velocity.class).dy() >= 0);
      case "above" -> until(() -> game.y() <= number);
      case "below" -> until(() -> game.y() >= number);
      case "past" -> until(passing(number));
      case "wait" -> pause((int) number);
      case "at" -> until(() -> game.tick() >= number);
      case "encore" -> encore();
      case "stand" -> seek(number, Double.parseDouble(words[2]), true);
      case "reach" -> seek(number, Double.parseDouble(words[2]), false);
      case "gem" -> seek(Search.forGem(game));
      case "exit" -> seek(Search.forExit(game));
      default -> require(false, "there is no step \"" + words[0] + "\"");
    }
  }

  private void run(Button way, BooleanSupplier done) {
    across = way.bit();
    until(done);
  }

  private BooleanSupplier passing(double x) {
    double side = Math.signum(game.x() - x);
    return () -> (game.x() - x) * side <= 0;
  }

  private void stopAt(double x) {
    double way = Math.signum(x - game.x());
    run(way < 0 ? Button.LEFT : Button.RIGHT, () -> (x - game.x()) * way <= brakingTiles());
    across = 0;
    until(() -> game.hero(Velocity.class).dx() == 0);
  }

  private double brakingTiles() {
    double speed = game.hero(Velocity.class).dx();
    double grip = Feel.RUN.acceleration() * (game.isGrounded() ? 1 : Feel.RUN.airControl());
    return speed * speed / (2 * grip) / 8;
  }

  private void jump(int ticks) {
    until(() -> game.tick() >= jumpEnds + BREATH);
    jumpEnds = game.tick() + ticks;
    pause(1);
  }

  private void dash() {
    pause(aim == 0 ? 0 : BREATH - 2);
    until(() -> game.tick() >= dashEnds + BREATH);
    dashEnds = game.tick() + DASH_TICKS;
    pause(DASH_TICKS);
    aim = 0;
  }

  /** Goes on to the wall ahead, jumps off it, and turns. */
  private void kick() {
    boolean left = Button.LEFT.isIn(across);
    until(
        () -> left ? game.hero(Slide.class).blockedLeft() : game.hero(Slide.class).blockedRight());
    jump(JUMP_TICKS - 2);
    pause(BREATH - 2);
    across = (left ? Button.RIGHT : Button.LEFT).bit();
  }

  private void land() {
    until(() -> !game.isGrounded());
    until(game::isGrounded);
  }

  private void encore() {
    require(!Takes.of(game.world).isFull(), "there is no room for another echo");
    game.restartBy(Keys.ENCORE);
    across = 0;
    aim = 0;
    jumpEnds = -BREATH;
    dashEnds = -BREATH;
  }

  private void seek(double x, double y, boolean standing) {
    Position goal = new Position(8 * x, 8 * y - Performer.HEIGHT / 2);
    seek(
        new Search(
            game,
            goal,
            () ->
                game.isUnderWay()
                    && Math.abs(game.x() - x) < 0.75
                    && Math.abs(game.y() - y) < (standing ? 0.3 : 0.75)
                    && (game.isGrounded() || !standing)));
  }

  private void seek(Search search) {
    require(search.run(MOST_MOMENTS), "no way was found in " + search.tried + " moments");
    across = 0;
  }

  private void pause(int ticks) {
    int end = game.tick() + ticks;
    until(() -> game.tick() >= end);
  }

  private void until(BooleanSupplier done) {
    for (int ticks = 0; game.isUnderWay() && !done.getAsBoolean(); ticks++) {
      require(ticks < PATIENCE, "the next step never ended");
      int jump = game.tick() < jumpEnds ? Button.JUMP.bit() : 0;
      int dash = game.tick() < dashEnds ? Button.DASH.bit() : 0;
      game.step(across | aim | jump | dash);
    }
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise + ": " + game + "\n  " + String.join("\n  ", log));
    }
  }
}
