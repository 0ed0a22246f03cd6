package dev.pekoe.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class BookmarksTest {
  enum Spot {
    NEVER,
    EARLY
  }

  record Returns(int count) implements State {}

  /** Spawns on every tick, marks the tenth, and goes back to it on every hundredth. */
  static final class Spawner implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("spawner", "Spawner");
    }

    @Override
    public void setUp(World world, Schedule systems) {
      Bookmarks.install(world, List.of(Returns.class));
      world.setState(new Returns(0));
      systems.add(
          "bookmarks",
          w -> {
            if (w.tick() == 10) {
              Bookmarks.of(w).mark(Spot.EARLY);
            } else if (Bookmarks.of(w).goTo(w.tick() % 100 == 0 ? Spot.EARLY : Spot.NEVER)) {
              w.setState(new Returns(w.state(Returns.class).count() + 1));
            }
            w.spawn(new Position(w.tick(), 0));
          });
    }
  }

  @Test
  void aBookmarkServesAgainAndAgainAndSparesWhatItIsToldTo() {
    Session session = new Session(new Spawner(), 1);
    session.step(205);

    assertThat(session.world().entityCount()).isEqualTo(15);
    assertThat(session.world().state(Returns.class).count()).isEqualTo(2);
  }

  @Test
  void seekingPastABookmarkGivesTheSameWorld() {
    Session session = new Session(new Spawner(), 1);
    session.step(205);
    String hash = session.world().hash();

    for (int tick : new int[] {5, 70, 150}) {
      session.seek(tick);
      session.step(205 - tick);
      assertThat(session.world().hash()).isEqualTo(hash);
    }
  }
}
