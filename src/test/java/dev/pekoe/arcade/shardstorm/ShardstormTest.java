package dev.pekoe.arcade.shardstorm;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole runs, and the shape of the code. */
class ShardstormTest {
  private static Playtest start() {
    return Playtest.start(new ShardstormGame(), 1, Map.of("upgrades", 0));
  }

  @Test
  void noRuleFilesCallEachOtherInACircle() {
    slices()
        .assignedFrom(new ByFile())
        .should()
        .beFreeOfCycles()
        .check(
            new ClassFileImporter()
                .importPath("arcade/target/classes/dev/pekoe/arcade/shardstorm/rules"));
  }

  private static final class ByFile implements SliceAssignment {
    @Override
    public SliceIdentifier getIdentifierOf(JavaClass type) {
      return SliceIdentifier.of(type.getName().split("\\$", -1)[0]);
    }

    @Override
    public String getDescription() {
      return "source files";
    }
  }

  @Test
  void theBotWinsAWholeRunInWhichAllIsAnnouncedAndNothingLandsOnTheShip() {
    Playtest game = start().autoplay();
    World world = game.world();
    Set<Entity> known = new HashSet<>(world.query(Rock.class).entities());
    while (!game.isOver()) {
      List<Position> portals =
          world.query(Portal.class).entities().stream()
              .map(portal -> Geometry.at(world, portal))
              .toList();
      game.run(1);
      world
          .query(CircleCollider.class, Position.class)
          .with(Bounce.class)
          .forEach(
              (entity, circle, at) -> {
                if (known.add(entity)
                    && (world.has(entity, Foe.class) || circle.radius() == Size.LARGE.radius)) {
                  assertThat(portals)
                      .as("%s on tick %d", world.componentsOf(entity), world.tick())
                      .anyMatch(portal -> Geometry.distance(portal, at) < 150);
                  assertThat(Ship.of(world, 0).distanceTo(at) - circle.radius())
                      .isGreaterThan(Portal.CLEARANCE / 2);
                }
              });
    }
    assertThat(world.state(GameOver.class).headline()).isEqualTo("You broke the storm");
    assertThat(world.tick() * world.dt() / 60).isBetween(8.0, 20.0);
    assertThat(new HashSet<>(game.sounds()))
        .hasSizeGreaterThan(22)
        .allMatch(key -> Files.exists(Path.of(key)));
  }

  @Test
  void theRunThatEveryRuntimeComparesHasARewindABossAndTheLargestSwarm() {
    Playtest game =
        Playtest.start(new ShardstormGame(), 20_261_226, Map.of("wave", 14, "charge", 180))
            .autoplay();
    game.runUntil(now -> now.query(Mite.class).count() >= 2000, 1000)
        .runUntil(now -> now.query(Boss.class).count() > 0, 7000);
    game.run(10_000 - game.world().tick()).assertPlayed("assets/shardstorm/rewind.wav");
  }

  @Test
  void theFirstShotSetsOffAChainWhicheverWayItGoes() {
    for (int degrees = 0; degrees < 360; degrees += 17) {
      Playtest game = start();
      Position target = Geometry.ahead(Arena.CENTRE, Math.toRadians(degrees), 100);
      game.hold(Keys.POINT).point(target.x(), target.y()).tap(Keys.FIRE).run(120);
      assertThat(game.world().state(Tally.class).bestChain())
          .as("at %d degrees", degrees)
          .isGreaterThanOrEqualTo(10);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 2", "3, 3"})
  void anEnemyFiresWithinFifteenSecondsEvenAtOneWhoDoesNothing(int seed, int difficulty) {
    Playtest game = Playtest.start(new ShardstormGame(), seed, Map.of("difficulty", difficulty));
    game.run(15 * 60).assertPlayed("assets/shardstorm/drifter.wav");
  }

  @Test
  void theEndlessWavesBeatTheBot() {
    Playtest game = Playtest.start(new ShardstormGame(), 1, Map.of("wave", 52)).autoplay();
    assertThat(game.run(3000).world().state(GameOver.class).headline())
        .isEqualTo("A legend of the storm");
  }

  @Test
  void standingStillLoses() {
    assertThat(start().run(30_000).world().state(GameOver.class).headline())
        .isEqualTo("Lost in the storm");
  }
}
