package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Lessons.Lesson;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Gathered;
import dev.pekoe.arcade.shardstorm.model.ship.Resumed;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;

/** Notes each lesson as the player obeys it, so that its prompt goes away. */
final class Coach {
  private Coach() {}

  static void watch(World world) {
    InputState input = InputState.of(world);
    boolean flies = Keys.flight(input).speed() > 0;
    boolean chained = world.state(Tally.class).bestChain() > Chain.LIGHT_LIMIT;
    learn(world, Lesson.TURN, flies || Keys.turn(input) != 0);
    learn(world, Lesson.THRUST, flies || input.held(Keys.THRUST));
    learn(world, Lesson.FIRE, Keys.fires(input));
    // Whoever never pauses between shots must still come to the later lessons.
    learn(world, Lesson.CHAIN, chained || world.state(Run.class).wave() > 1);
    learn(world, Lesson.GATHER, world.state(Gathered.class).count() >= Lessons.SHARDS_TO_GATHER);
    learn(world, Lesson.REWIND, !world.events(Resumed.class).isEmpty());
  }

  private static void learn(World world, Lesson lesson, boolean obeyed) {
    if (obeyed) {
      world.setState(world.state(Lessons.class).with(lesson));
    }
  }
}
