package dev.pekoe.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.toybox.scenes.Room;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.input.Action;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random keys and the bots take turns. {@code scripts/soak} raises the number of seeds. */
class InvariantsTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 2);
  private static final int TICKS = 4000;
  private static final Map<String, Integer> MOST_ENTITIES =
      Map.of(
          "shardstorm",
          2900,
          "encore",
          30,
          "elevenses",
          300,
          "pong",
          5,
          "ship",
          90,
          "balls",
          200_000,
          "toybox",
          1800);

  private static final Bounds TRACKS = new Bounds(-700, -3000, 18_000, 3000);

  static List<Game> games() {
    return Arcade.games();
  }

  @ParameterizedTest
  @MethodSource("games")
  void valuesStayFiniteNothingLeavesItsWallsAndNoEntityLeaks(Game game) {
    IntStream.range(0, SEEDS)
        .parallel()
        .forEach(
            seed -> {
              String id = game.info().id();
              Session session =
                  new Session(
                      game,
                      seed,
                      id.equals("shardstorm")
                          ? Map.of("wave", 1 + 7 * seed % 20, "difficulty", 1 + seed % 3)
                          : Map.of());
              Rng random = new Rng(seed);
              Bot bot = game.bot(random);
              // Ten times more balls, pressed at random, would make each seed take minutes.
              List<Action> actions =
                  game.info().actions().stream()
                      .filter(action -> !action.keys().contains("BracketRight"))
                      .toList();
              session.playedBy(
                  (world, controls) -> {
                    if (world.tick() % 1000 < 600 || game.dialog(world) != null) {
                      actions.forEach(action -> controls.hold(action, false));
                      bot.play(world, controls);
                    } else if (random.chance(0.2)) {
                      controls.push(
                          actions.get(random.nextInt(actions.size())), random.between(-1, 1.5));
                    }
                  });
              while (session.world().tick() < TICKS && session.step(20) > 0) {
                check(
                    session.world(),
                    id,
                    id + " with seed " + seed + " on tick " + session.world().tick());
              }
            });
  }

  private static Bounds boundsOf(World world, String id) {
    if (world.hasState(Room.class)) {
      Room room = world.state(Room.class);
      return new Bounds(0, -2 * room.height(), room.width(), 0);
    }
    Bounds screen = id.equals("elevenses") ? TRACKS : new Bounds(0, 0, 1280, 720);
    return world.hasState(Bounds.class) ? world.state(Bounds.class) : screen;
  }

  private static void check(World world, String id, String where) {
    assertThat(world.entityCount()).as(where).isLessThanOrEqualTo(MOST_ENTITIES.get(id));
    Bounds bounds = boundsOf(world, id);
    world
        .query(Position.class)
        .forEach(
            (entity, at) -> {
              for (Component component : world.componentsOf(entity)) {
                for (Object value : Schema.ofValue(component).valuesOf(component)) {
                  if (value instanceof Double number && !Double.isFinite(number)) {
                    throw new AssertionError(where + ": " + component);
                  }
                }
              }
              boolean walledIn =
                  world.has(entity, Confined.class) || world.has(entity, Slide.class);
              double slack = walledIn ? 0 : 300;
              boolean inside =
                  at.x() >= bounds.left() - slack
                      && at.x() <= bounds.right() + slack
                      && at.y() >= bounds.top() - slack
                      && at.y() <= bounds.bottom() + slack;
              if (!inside) {
                throw new AssertionError(where + ": outside is " + world.componentsOf(entity));
              }
            });
  }
}
