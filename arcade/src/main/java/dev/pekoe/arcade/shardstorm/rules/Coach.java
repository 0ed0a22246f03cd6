package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Lessons.Lesson;
import dev.pekoe.arcade.shardstorm.model.ship.Gathered;
import dev.pekoe.arcade.shardstorm.model.ship.Resumed;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;

/** Notes each lesson as any player obeys it, so that its prompt goes away. */
final class Coach {
  private Coach() {}

  static void watch(World world) {
    Lessons lessons = world.state(Lessons.class);
    Lesson next = lessons.next();
    if (next == null) {
      return;
    }
    world.setState(new Lessons(lessons.learnt(), lessons.ticks() + 1));
    for (Ship ship : Ship.all(world)) {
      InputState input = ship.input();
      boolean flies = Keys.flight(input).speed() > 0;
      learn(world, Lesson.FIRE, Keys.fires(input));
      learn(world, Lesson.TURN, flies || Keys.turn(input) != 0);
      learn(world, Lesson.THRUST, flies || input.held(Keys.THRUST));
    }
    boolean read = lessons.ticks() >= Lessons.READING_TICKS;
    learn(world, Lesson.GUIDE, next == Lesson.GUIDE && read);
    learn(world, Lesson.CHAIN, next == Lesson.CHAIN && read && hasLongChain(world));
    // Whoever never thrusts, or never waits for gold, must still come to the later lessons.
    boolean optional = next != Lesson.FIRE && next != Lesson.REWIND;
    learn(world, next, optional && lessons.ticks() >= Lessons.PATIENCE_TICKS);
    learn(world, Lesson.GATHER, next == Lesson.GATHER && read && hasGathered(world));
    learn(world, Lesson.REWIND, !world.events(Resumed.class).isEmpty());
  }

  private static boolean hasGathered(World world) {
    return world.state(Gathered.class).count() >= Lessons.SHARDS_TO_GATHER;
  }

  private static boolean hasLongChain(World world) {
    return world.query(Chain.class).entities().stream()
        .anyMatch(chain -> world.get(chain, Chain.class).links() > Chain.PLAIN_LIMIT);
  }

  private static void learn(World world, Lesson lesson, boolean obeyed) {
    if (obeyed) {
      world.setState(world.state(Lessons.class).with(lesson));
    }
  }
}
