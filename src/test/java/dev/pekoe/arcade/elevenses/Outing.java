package dev.pekoe.arcade.elevenses;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.bot.Driver;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One try at a track on the JVM, with no page. */
record Outing(Session session, List<String> mishaps) {
  private static final int LONGEST = 60 * 150;

  static Session on(int track) {
    return new Session(new ElevensesGame(), 0, Map.of("track", track));
  }

  static Bot driver(Driver.Plan plan) {
    return (world, controls) -> Button.hold(controls, Driver.buttons(world, 0, plan));
  }

  /** Plays until there is a result, or for two and a half minutes. */
  static Outing of(Session session) {
    return of(session, LONGEST);
  }

  static Outing of(Session session, int mostTicks) {
    World world = session.world();
    List<String> mishaps = new ArrayList<>();
    for (int tick = 0; tick < mostTicks && Stage.of(world).phase() != Phase.RESULT; tick++) {
      session.step(1);
      for (Cue cue : world.events(Cue.class)) {
        switch (cue.kind()) {
          case SHATTER, LOST -> mishaps.add("" + (int) cue.at().x());
          case WRECK -> mishaps.add("wreck at " + (int) cue.at().x());
          default -> {}
        }
      }
    }
    return new Outing(session, mishaps);
  }

  @Nullable Result result() {
    return Attempt.of(session.world(), 0).result();
  }

  Tape tape() {
    return Tapes.of(session.world()).pressed();
  }

  @Override
  public String toString() {
    Result result = result();
    double x = session.world().get(Trolley.of(session.world(), 0), Position.class).x();
    String end =
        result == null
            ? "unfinished at " + (int) x
            : Result.seconds(result.ticks()) + " s, lost " + result.lost();
    return end + " " + mishaps.subList(0, Math.min(12, mishaps.size()));
  }
}
