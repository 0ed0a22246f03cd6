package dev.pekoe.testkit;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls the methods of a game that may only read its world. */
final class Readers {
  private static final List<String> PLAYERS = List.of("First", "Second");

  private Readers() {}

  static void callAll(Session session) {
    BlankSurface.draw(session, (key, kind) -> {});
    answers(session);
    Game game = session.game();
    World world = session.world();
    ask(
        game.score(world) > 0,
        () -> {
          game.celebrateBest(world);
          return "";
        });
  }

  /** What each method that returns something says now, by its name. */
  static Map<String, @Nullable Object> answers(Session session) {
    Game game = session.game();
    World world = session.world();
    Map<String, @Nullable Object> answers = new LinkedHashMap<>();
    answers.put("camera", game.camera(world));
    answers.put("speed", game.speed(world));
    answers.put("widgets", game.widgets(world, new Stats(60, 1, 1)));
    answers.put("dialog", game.dialog(world));
    answers.put("seatAsked", ask(answers.get("dialog") != null, () -> game.seatAsked(world)));
    answers.put("music", game.music(world));
    answers.put("score", game.score(world));
    answers.put("facts", game.facts(world));
    answers.put("pauseFacts", ask(!session.isOver(), () -> game.pauseFacts(world)));
    answers.put("result", ask(session.isOver(), () -> game.result(world)));
    boolean endsMatch = session.isOver() && InputState.seats(world) == PLAYERS.size();
    answers.put("headline", ask(endsMatch, () -> game.headline(world, PLAYERS)));
    answers.put("status", game.status(world));
    answers.put("checkpoint", game.checkpoint(world));
    return answers;
  }

  /**
   * Some are due only at certain times, which a trial may never reach. At others they may throw.
   */
  private static @Nullable Object ask(boolean due, Supplier<Object> reader) {
    try {
      return reader.get();
    } catch (RuntimeException e) {
      if (due) {
        throw e;
      }
      return null;
    }
  }
}
