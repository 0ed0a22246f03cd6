package dev.pekoe.app.internal.runtime.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
  @Test
  void historyShortensForAHugeWorldAndReturnsWhenItShrinks() {
    World world = new World(0, 60);
    History history = new History(world, 10, 1_000_000);
    Schedule drift =
        new Schedule()
            .add(
                "drift",
                w ->
                    w.query(Position.class)
                        .without(Solid.class)
                        .forEach((entity, at) -> w.set(entity, new Position(w.tick(), w.tick()))));
    IntSupplier heldAfterAWhile =
        () -> {
          for (int i = 0; i < 200; i++) {
            history.record(List.of(InputFrame.IDLE));
            drift.tick(world);
            assertThat(history.bytes()).isLessThanOrEqualTo(1_000_000);
          }
          return history.latest() - history.earliest();
        };
    assertThat(heldAfterAWhile.getAsInt()).isEqualTo(200);
    // What stands still is held once.
    IntStream.range(0, 10_000).forEach(i -> world.spawn(new Position(0, 0), new Solid()));
    assertThat(heldAfterAWhile.getAsInt()).isEqualTo(400);
    world.query(Solid.class).forEach((entity, solid) -> world.remove(entity, Solid.class));
    assertThat(heldAfterAWhile.getAsInt()).isBetween(10, 50);
    IntStream.range(0, 30_000).forEach(i -> world.spawn(new Position(0, 0)));
    assertThat(heldAfterAWhile.getAsInt()).isZero();
    world.query(Position.class).forEach((entity, at) -> world.despawn(entity));
    assertThat(heldAfterAWhile.getAsInt()).isPositive();
  }

  @Test
  void historyStaysUnderItsCapsAndHoldsAtLeastSixHundredTicks() {
    for (Game game : Arcade.games()) {
      Session session = new Session(game, 1).autoplay();
      session.step(12_000);
      assertThat(session.simulation().historyBytes()).isBetween(1.0, History.MAX_BYTES);
      assertThat(session.latestTick() - session.earliestTick())
          .isBetween(600, History.MAX_TICKS + 100);
    }
  }
}
