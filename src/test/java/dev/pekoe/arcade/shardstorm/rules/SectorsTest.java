package dev.pekoe.arcade.shardstorm.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hulk;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.view.Soundtrack;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testkit.Playtest;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What sets the sectors and their arenas apart. */
class SectorsTest extends Stage {
  @Test
  void aVolatileRockCracksItsNeighboursAndLeavesNoFragmentOfItsOwn() {
    start();
    rock(Size.LARGE, Material.VOLATILE, 0, 300);
    rock(Size.SMALL, 200, 300);
    Entity far = rock(Size.SMALL, -400, 300);
    game.tap(Keys.FIRE);
    run(30);
    assertThat(world.query(Rock.class).entities()).containsExactly(far);
    assertThat(bestChain()).isEqualTo(2);
  }

  @Test
  void iceShattersIntoSplintersThatGoOnWithTheChain() {
    start();
    rock(Size.MEDIUM, Material.ICE, 0, 150);
    rock(Size.SMALL, 0, 450);
    game.tap(Keys.FIRE);
    run(7);
    assertThat(world.query(Splinter.class).count()).isEqualTo(Splinter.FROM_MEDIUM_ICE);
    run(20);
    assertThat(List.of(bestChain(), world.query(Rock.class).count())).containsExactly(2, 0);
  }

  @Test
  void aCoreGathersRocksAndArcsToThem() {
    start();
    Entity core = rock(Size.LARGE, Material.CORE, 0, 300);
    Entity ore = rock(Size.SMALL, Material.ORE, 320, 300);
    run(60);
    assertThat(Geometry.distance(Geometry.at(world, core), Geometry.at(world, ore)))
        .isLessThan(270);
    game.tap(Keys.FIRE);
    run(25);
    assertThat(List.of(bestChain(), world.query(Rock.class).count())).containsExactly(2, 0);
  }

  @ParameterizedTest
  @CsvSource({"GATEPOSTS, false", "PINBALL, true"})
  void aShotBanksOffAnObstacleAndABumperTurnsItGold(Layout layout, boolean gold) {
    start();
    world.setState(new Scenery(layout, 100));
    world.set(ship().entity, new Cannon(Cannon.RELOAD_TICKS));
    game.tap(Keys.AIM_LEFT);
    run(28);
    Entity shot = world.single(Shot.class);
    assertThat(world.get(shot, Velocity.class).dx()).isCloseTo(Shot.SPEED, within(1e-6));
    assertThat(world.get(shot, Shot.class).isGold()).isEqualTo(gold);
  }

  @ParameterizedTest
  @EnumSource
  void everyLayoutLeavesRoomForALargeRockAtTheEdge(Layout layout) {
    for (double seconds = 1; seconds < 30; seconds += 0.25) {
      for (Obstacle obstacle : new Scenery(layout, 0).after(seconds)) {
        for (double end : List.of(-obstacle.halfLength(), obstacle.halfLength())) {
          assertThat(Arena.depth(obstacle.point(end)) - obstacle.radius())
              .isGreaterThan(2 * Size.LARGE.radius);
        }
      }
    }
  }

  @Test
  void everyWaveHasItsOwnNameAndEachSectorItsOwnMusic() {
    Set<Object> seen = new HashSet<>();
    Set<Object> songs = new HashSet<>();
    for (int number = 1; number <= Waves.LAST; number++) {
      start(Map.of("wave", number));
      Wave wave = Waves.in(world);
      assertThat(seen.add(wave.name())).isTrue();
      assertThat(wave.sector().ordinal()).isEqualTo((number - 1) / 5);
      assertThat(wave.hasBoss()).isEqualTo(number % 5 == 0);
      songs.add(Soundtrack.of(world).song());
    }
    assertThat(songs).hasSize(6);
  }

  @Test
  void anArmouredSaucerIsHurtOnlyByGold() {
    start();
    Entity warden = Foes.spawn(world, Kind.WARDEN, new Position(960, 240));
    world.set(ship().entity, new Cannon(Cannon.RELOAD_TICKS));
    game.tap(Keys.FIRE);
    run(45);
    assertThat(world.get(warden, Foe.class).health()).isEqualTo(Kind.WARDEN.baseHealth);
    game.tap(Keys.FIRE);
    run(15);
    assertThat(world.get(warden, Foe.class).health())
        .isEqualTo(Kind.WARDEN.baseHealth - Shot.GOLD_DAMAGE);
  }

  @Test
  void aBossDiesInStagesWhileTimeIsSlowed() {
    start(Map.of("wave", 5));
    Entity anvil = Foes.spawn(world, Kind.ANVIL, new Position(960, 200));
    world.set(anvil, new Foe(Kind.ANVIL, 1, 0, 0));
    game.tap(Keys.FIRE).runUntil(now -> Phase.in(now) == Phase.DOWNFALL, 30);
    Entity rock = rock(Size.SMALL, -600, 0);
    world.set(rock, new Velocity(600, 0));
    run(60);
    assertThat(Geometry.at(world, rock).x() - 360).isCloseTo(600 * Hulk.SLOW_MOTION, within(1e-6));
    game.runUntil(now -> Phase.in(now) == Phase.CLEARED, Hulk.LAST_TICK);
    assertThat(game.sounds())
        .containsOnlyOnce("assets/shardstorm/collapse.wav", "assets/shardstorm/death.wav")
        .filteredOn("assets/shardstorm/blast.wav"::equals)
        .hasSameSizeAs(Hulk.STAGES);
  }

  @Test
  void noTwoDaysInARowHaveTheSameTwist() {
    Set<Twist> seen = new HashSet<>();
    Twist last = Twist.NONE;
    for (LocalDate day = LocalDate.of(2027, 1, 1); day.getYear() < 2030; day = day.plusDays(1)) {
      Twist twist = Twist.of(Integer.parseInt(day.format(DateTimeFormatter.BASIC_ISO_DATE)));
      assertThat(twist).as("%s", day).isNotIn(last, Twist.NONE);
      seen.add(twist);
      last = twist;
    }
    assertThat(seen).hasSize(Twist.values().length - 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void eachTwistChangesWhatHappens(int day) {
    List<Integer> scores = new ArrayList<>();
    for (int twist = 0; twist <= 1; twist++) {
      Map<String, Integer> options = Map.of("wave", 3, "twist", twist);
      world =
          Playtest.start(new ShardstormGame(), 20270100 + day, options).autoplay().run(900).world();
      scores.add(score());
    }
    assertThat(scores).doesNotHaveDuplicates();
  }
}
