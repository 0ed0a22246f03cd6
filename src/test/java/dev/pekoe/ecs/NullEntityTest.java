package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Space;
import dev.pekoe.motion.Position;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NullEntityTest {
  private final World world = new World(1, 60);

  @Test
  void nullIsNotAlive() {
    assertThat(world.isAlive(null)).isFalse();
  }

  @Test
  void everyOtherCallSaysWhatItCouldNotDo() {
    Collisions.install(world);
    Map<String, Runnable> calls =
        Map.of(
            "Cannot read Position", () -> world.get(null, Position.class),
            "Cannot write Position", () -> world.set(null, new Position(0, 0)),
            "Cannot add Position", () -> world.add(null, new Position(0, 0)),
            "Cannot remove Position", () -> world.remove(null, Position.class),
            "Cannot look for Position", () -> world.has(null, Position.class),
            "Cannot despawn", () -> world.despawn(null),
            "Cannot list components", () -> world.componentsOf(null),
            "Cannot look for", () -> Space.of(world).fits(null, 0, 0),
            "Cannot find a contact", () -> CollisionEvents.of(world).contact(null, null));
    calls.forEach(
        (start, call) ->
            assertThatIllegalArgumentException()
                .isThrownBy(call::run)
                .withMessageStartingWith(start)
                .withMessageContaining("the entity is null"));
  }
}
