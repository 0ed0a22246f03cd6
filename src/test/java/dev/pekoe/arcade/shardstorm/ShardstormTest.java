package dev.pekoe.arcade.shardstorm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.shardstorm.Arrivals.Portal;
import dev.pekoe.arcade.shardstorm.Bosses.Boss;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Foes.Aim;
import dev.pekoe.arcade.shardstorm.Foes.Bolt;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Guns.Cannon;
import dev.pekoe.arcade.shardstorm.Guns.Shot;
import dev.pekoe.arcade.shardstorm.Rocks.Hot;
import dev.pekoe.arcade.shardstorm.Rocks.Rock;
import dev.pekoe.arcade.shardstorm.Rocks.Size;
import dev.pekoe.arcade.shardstorm.Scoring.Progress;
import dev.pekoe.arcade.shardstorm.Scoring.Tally;
import dev.pekoe.arcade.shardstorm.Shards.Shard;
import dev.pekoe.arcade.shardstorm.TimeTravel.Charge;
import dev.pekoe.arcade.shardstorm.TimeTravel.Doom;
import dev.pekoe.arcade.shardstorm.Upgrade.Build;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Prompts;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testkit.Playtest;
import dev.pekoe.ui.Dialog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShardstormTest {
  private Playtest game;
  private World world;

  /**
   * An arena that holds only the ship, which points up from the middle. Portals are closed as they
   * open.
   */
  private void start(Map<String, Integer> options) {
    game = Playtest.start(new ShardstormGame(), 1, options);
    world = game.world();
  }

  private void start(Upgrade... upgrades) {
    Build build = new Build(0);
    for (Upgrade upgrade : upgrades) {
      build = build.with(upgrade);
    }
    start(Map.of("upgrades", build.ranks()));
  }

  private void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.run(1);
      world.query(Portal.class).entities().forEach(world::despawn);
    }
  }

  private Entity rock(Size size, double right, double up) {
    return Rocks.spawn(world, size, new Position(960 + right, 540 - up), new Velocity(0, 0));
  }

  private int score() {
    return world.state(Tally.class).score();
  }

  @ParameterizedTest
  @CsvSource({"LARGE, 20, 2", "MEDIUM, 50, 2", "SMALL, 100, 0"})
  void aShotRockScoresAndSplits(Size size, int points, int fragments) {
    start();
    rock(size, 0, 300);
    game.tap(Keys.FIRE);
    run(14);
    assertThat(List.of(score(), world.query(Rock.class).with(Hot.class).count()))
        .containsExactly(points, fragments);
  }

  @ParameterizedTest
  @CsvSource({"40, 220", "10, 20"})
  void onlyAHeavyShotSendsAFragmentFarEnoughToChain(int idleTicks, int points) {
    start();
    world.set(Flight.ship(world), new Cannon(idleTicks));
    rock(Size.LARGE, 0, 150);
    rock(Size.SMALL, 43 + 260 * Math.sin(Rocks.SPLAY), 150 + 260 * Math.cos(Rocks.SPLAY));
    game.tap(Keys.FIRE);
    run(30);
    assertThat(score()).isEqualTo(points);
  }

  @Test
  void theShieldTakesThreeHitsWithSafetyAfterEachAndTheFourthEndsTheRun() {
    start(Map.of("charge", 0));
    for (int shield = 2; shield >= -1; shield--) {
      Foes.fire(world, Flight.position(world), 0, 0, 0);
      run(1);
      Foes.fire(world, Flight.position(world), 0, 0, 0);
      run(1);
      assertThat(Harm.hull(world).shield()).isEqualTo(Math.max(0, shield));
      assertThat(Director.phase(world)).isEqualTo(shield < 0 ? Phase.LOST : Phase.FIGHT);
      world.query(Bolt.class).entities().forEach(world::despawn);
      run(Harm.SAFE_TICKS);
    }
    assertThat(game.isOver()).isTrue();
  }

  @Test
  void aFatalHitFreezesTimeUntilARewindUndoesIt() {
    start(Map.of("shield", 0, "charge", 100));
    Foes.fire(world, new Position(600, 540), 0, 0, 200);
    Entity bolt = world.single(Bolt.class);
    run(110);
    Position frozen = Arena.at(world, bolt);
    run(50);
    assertThat(world.hasState(Doom.class)).isTrue();
    assertThat(Arena.at(world, bolt)).isEqualTo(frozen);
    game.tap(Keys.REWIND);
    run(TimeTravel.LEAST_ESCAPE);
    assertThat(world.hasState(Doom.class)).isFalse();
    assertThat(Arena.at(world, bolt).x()).isCloseTo(frozen.x() - 200, within(1e-6));
    assertThat(world.state(Charge.class).ticks()).isEqualTo(40);
    game.assertPlayed("assets/shardstorm/rewind.wav");
  }

  @Test
  void aRewindReachesBackThreeSecondsAndAShardChargesOnlyOnce() {
    start(Map.of("charge", 180));
    run(300);
    game.hold(Keys.REWIND);
    run(185);
    assertThat(world.state(Run.class).ticks()).isEqualTo(125);
    game.release(Keys.REWIND);
    Shards.spill(world, new Position(1060, 540), 1);
    run(60);
    assertThat(world.state(Charge.class).ticks()).isEqualTo(2);
    world.setState(new Charge(50, 1));
    game.hold(Keys.REWIND);
    run(50);
    assertThat(world.query(Shard.class).count()).isEqualTo(1);
    run(60);
    assertThat(List.of(world.query(Shard.class).count(), world.state(Charge.class).ticks()))
        .containsExactly(0, 0);
  }

  @Test
  void aMinesBlastThrowsRocks() {
    start();
    Entity rock = rock(Size.LARGE, 220, 350);
    Foes.spawn(world, Kind.MINE, new Position(960, 190));
    game.tap(Keys.FIRE);
    run(25);
    assertThat(world.get(rock, Velocity.class).dx()).isGreaterThan(400);
    assertThat(world.has(rock, Hot.class)).isTrue();
  }

  @Test
  void theSmallSaucerLeadsItsTarget() {
    start();
    Entity hunter = Foes.spawn(world, Kind.HUNTER, new Position(960, 40));
    game.hold(Keys.FLY_RIGHT);
    run(20);
    double straight = Arena.direction(Arena.at(world, hunter), Flight.position(world));
    assertThat(world.get(hunter, Aim.class).direction()).isLessThan(straight - 0.2);
  }

  @Test
  void theSecondLayoutFliesOneWayAndFiresAnother() {
    start();
    game.hold(Keys.FLY_LEFT).hold(Keys.AIM_DOWN);
    run(5);
    assertThat(world.get(Flight.ship(world), Velocity.class).dx()).isNegative();
    assertThat(world.get(world.single(Shot.class), Velocity.class).dy()).isEqualTo(Guns.SHOT_SPEED);
  }

  @Test
  void aPromptGoesAwayOnceItIsObeyed() {
    start();
    Prompts keys = actions -> actions[0].name().startsWith("Fly") ? "" : "key";
    assertThat(Coach.prompt(world, keys)).isEqualTo("Turn with key");
    game.tap(Keys.TURN_LEFT).run(1);
    assertThat(Coach.prompt(world, keys)).isEqualTo("Thrust with key");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 0"})
  void theAnvilsArmourStopsLightShotsExceptOnEasyAndAPromptSaysSo(int difficulty, int damage) {
    start(Map.of("wave", 5, "difficulty", difficulty, "upgrades", 0));
    Entity anvil = Foes.spawn(world, Kind.ANVIL, new Position(960, 200));
    world.set(Flight.ship(world), new Cannon(Guns.RELOAD_TICKS));
    game.tap(Keys.FIRE);
    run(15);
    assertThat(world.get(anvil, Foe.class).health()).isEqualTo(Kind.ANVIL.health(world) - damage);
    assertThat(Coach.prompt(world, actions -> "").contains("armour")).isEqualTo(damage == 0);
  }

  @Test
  void aRicochetComesOffTheWallAtARockThatIsNotInItsPath() {
    start(Upgrade.RICOCHET);
    Entity rock = rock(Size.SMALL, 200, 250);
    game.tap(Keys.FIRE);
    run(45);
    assertThat(world.isAlive(rock)).isFalse();
  }

  @Test
  void aSeekerBendsTowardsASwarm() {
    start(Upgrade.SEEKER);
    Position ship = Flight.position(world);
    Flock.pour(world, new Position(ship.x() + 120, ship.y() - 300), 0, 1);
    game.tap(Keys.FIRE);
    run(8);
    Entity shot = world.query(Guns.Shot.class).entities().get(0);
    assertThat(world.get(shot, Velocity.class).dx()).isGreaterThan(100);
  }

  @Test
  void aShardReadiesAHeavyShotWithTheSecondMagnet() {
    start(Upgrade.MAGNET, Upgrade.MAGNET);
    game.tap(Keys.FIRE);
    Shards.spill(world, Flight.position(world), 1);
    run(3);
    assertThat(world.get(Flight.ship(world), Cannon.class).focus()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void eachRankOfEachUpgradeChangesWhatHappens(Upgrade upgrade) {
    List<List<Object>> outcomes = new ArrayList<>();
    for (int rank = 0; rank <= Upgrade.TOP_RANK; rank++) {
      start(
          Map.of(
              "wave", 8, "shield", 1, "charge", 100, "upgrades", rank << (2 * upgrade.ordinal())));
      rock(Size.LARGE, 250, 150);
      game.hold(Keys.FIRE)
          .run(200)
          .release(Keys.FIRE)
          .hold(Keys.REWIND)
          .run(30)
          .release(Keys.REWIND)
          .autoplay();
      int shields = 0;
      for (int tick = 0; tick < 2000 && Director.phase(world) == Phase.FIGHT; tick++) {
        shields += Harm.hull(game.run(1).world()).shield();
      }
      outcomes.add(List.of(score(), shields, world.state(Charge.class)));
    }
    assertThat(outcomes).doesNotHaveDuplicates();
  }

  @Test
  void afterTheLastBossThePlayerMayFlyOn() {
    start(Map.of("wave", 15));
    world.setState(new Progress(1, false));
    run(Director.CLEARED_TICKS + 5);
    game.choose("Fly on").run(1);
    Dialog dialog = Director.dialog(world);
    assertThat(dialog.choices()).hasSize(3).doesNotHaveDuplicates();
    game.choose(dialog.choices().get(2).label()).run(1);
    assertThat(world.state(Run.class).wave()).isEqualTo(16);
    assertThat(world.state(Build.class).describe()).contains(dialog.choices().get(2).label());
    assertThat(Wave.pace(world)).isGreaterThan(1);
  }

  @Test
  void theBotWinsAWholeRunInWhichAllIsAnnouncedAndNothingLandsOnTheShip() {
    start();
    game.autoplay();
    Set<Entity> known = new HashSet<>();
    while (!game.isOver()) {
      List<Position> portals =
          world.query(Portal.class).entities().stream()
              .map(portal -> Arena.at(world, portal))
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
                      .anyMatch(portal -> Arena.distance(portal, at) < 150);
                  assertThat(Arena.distance(at, Flight.position(world)) - circle.radius())
                      .isGreaterThan(Arrivals.CLEARANCE / 2);
                }
              });
    }
    assertThat(world.state(GameOver.class).headline()).isEqualTo("You broke the storm");
    assertThat(world.tick() * world.dt() / 60).isBetween(10.0, 20.0);
    assertThat(new HashSet<>(game.sounds()))
        .hasSizeGreaterThan(22)
        .allMatch(key -> Files.exists(Path.of(key)));
  }

  @Test
  void theRunThatEveryRuntimeComparesHasARewindABossAndTheLargestSwarm() {
    game =
        Playtest.start(
                new ShardstormGame(),
                20_261_226,
                Map.of("wave", 14, "difficulty", 3, "charge", 180))
            .autoplay();
    game.runUntil(now -> now.query(Mite.class).count() >= 2000, 1000)
        .runUntil(now -> now.query(Boss.class).count() > 0, 7000);
    game.run(10_000 - game.world().tick()).assertPlayed("assets/shardstorm/rewind.wav");
  }

  @Test
  void standingStillLoses() {

    start();
    assertThat(game.run(30_000).world().state(GameOver.class).headline())
        .isEqualTo("Lost in the storm");
  }
}
