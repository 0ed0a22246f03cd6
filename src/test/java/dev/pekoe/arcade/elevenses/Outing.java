package dev.pekoe.arcade.elevenses;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.bot.Driver;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One try at a track on the JVM, played to its end.
 *
 * @param world as it was left
 * @param mishaps the cues of pieces lost and of wrecks
 * @param longestJump in ticks
 */
record Outing(World world, List<Cue> mishaps, int longestJump) {
  private static final int LONGEST = 60 * 110;

  static Session on(int track) {
    return new Session(new ElevensesGame(), 0, Map.of("track", track));
  }

  static Session daily(LocalDate day) {
    int date = 10_000 * day.getYear() + 100 * day.getMonthValue() + day.getDayOfMonth();
    return new Session(new ElevensesGame(), date, Map.of("dated", 1));
  }

  static Bot driver(Driver.Plan plan) {
    return (world, controls) -> Button.hold(controls, Driver.buttons(world, 0, plan));
  }

  static Bot repeating(Tape tape) {
    return (world, controls) ->
        Button.hold(controls, tape.buttonsAt(Tapes.of(world).pressed().length()));
  }

  /** Plays until there is a result, or for nearly two minutes. */
  static Outing of(Session session) {
    return of(session, LONGEST);
  }

  static Outing of(Session session, int mostTicks) {
    World world = session.world();
    List<Cue> mishaps = new ArrayList<>();
    int longestJump = 0;
    for (int tick = 0; tick < mostTicks && Stage.of(world).phase() != Phase.RESULT; tick++) {
      session.step(1);
      longestJump =
          Math.max(longestJump, world.get(Trolley.of(world, 0), Trolley.class).airTicks());
      for (Cue cue : world.events(Cue.class)) {
        switch (cue.kind()) {
          case SHATTER, LOST, WRECK -> mishaps.add(cue);
          default -> {}
        }
      }
    }
    return new Outing(world, mishaps, longestJump);
  }

  boolean finished() {
    return Attempt.of(world, 0).result() != null;
  }

  Result result() {
    return Objects.requireNonNull(Attempt.of(world, 0).result(), this::toString);
  }

  long wrecks() {
    return mishaps.stream().filter(cue -> cue.kind() == Cue.Kind.WRECK).count();
  }

  Tape tape() {
    return Tapes.of(world).pressed();
  }

  @Override
  public String toString() {
    double x = world.get(Trolley.of(world, 0), Position.class).x();
    return Course.of(world).track().title()
        + ": "
        + (finished() ? result().inWords() : "unfinished at " + (int) x)
        + " "
        + mishaps.stream().limit(12).map(cue -> cue.kind() + " " + (int) cue.at().x()).toList();
  }
}
