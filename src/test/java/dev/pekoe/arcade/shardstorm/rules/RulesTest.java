package dev.pekoe.arcade.shardstorm.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Portal;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.view.Dialogs;
import dev.pekoe.arcade.shardstorm.view.Hints;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Prompts;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testkit.Playtest;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Single rules, each in a scene of its own. */
class RulesTest {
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
    world.set(Ship.entity(world), new Cannon(idleTicks));
    rock(Size.LARGE, 0, 150);
    rock(Size.SMALL, 43 + 260 * Math.sin(Hot.SPLAY), 150 + 260 * Math.cos(Hot.SPLAY));
    game.tap(Keys.FIRE);
    run(30);
    assertThat(score()).isEqualTo(points);
  }

  @Test
  void theShieldTakesThreeHitsWithSafetyAfterEachAndTheFourthEndsTheRun() {
    start(Map.of("charge", 0));
    for (int shield = 2; shield >= -1; shield--) {
      Bolts.fire(world, Ship.position(world), 0, 0, 0);
      run(1);
      Bolts.fire(world, Ship.position(world), 0, 0, 0);
      run(1);
      assertThat(Ship.hull(world).shield()).isEqualTo(Math.max(0, shield));
      assertThat(Phase.in(world)).isEqualTo(shield < 0 ? Phase.LOST : Phase.FIGHT);
      world.query(Bolt.class).entities().forEach(world::despawn);
      run(Hull.SAFE_TICKS);
    }
    assertThat(game.isOver()).isTrue();
  }

  @Test
  void aFatalHitFreezesTimeUntilARewindUndoesIt() {
    start(Map.of("shield", 0, "charge", 100));
    Bolts.fire(world, new Position(600, 540), 0, 0, 200);
    Entity bolt = world.single(Bolt.class);
    run(110);
    Position frozen = Geometry.at(world, bolt);
    run(50);
    assertThat(world.hasState(Doom.class)).isTrue();
    assertThat(Geometry.at(world, bolt)).isEqualTo(frozen);
    game.tap(Keys.REWIND);
    run(Charge.LEAST_ESCAPE);
    assertThat(world.hasState(Doom.class)).isFalse();
    assertThat(Geometry.at(world, bolt).x()).isCloseTo(frozen.x() - 200, within(1e-6));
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
    double straight = Geometry.direction(Geometry.at(world, hunter), Ship.position(world));
    assertThat(world.get(hunter, Aim.class).direction()).isLessThan(straight - 0.2);
  }

  @Test
  void theSecondLayoutFliesOneWayAndFiresAnother() {
    start();
    game.hold(Keys.FLY_LEFT).hold(Keys.AIM_DOWN);
    run(5);
    assertThat(world.get(Ship.entity(world), Velocity.class).dx()).isNegative();
    assertThat(world.get(world.single(Shot.class), Velocity.class).dy()).isEqualTo(Shot.SPEED);
  }

  @Test
  void aPromptGoesAwayOnceItIsObeyed() {
    start();
    Prompts keys = actions -> actions[0].name().startsWith("Fly") ? "" : "key";
    assertThat(Hints.prompt(world, keys)).isEqualTo("Turn with key");
    game.tap(Keys.TURN_LEFT).run(1);
    assertThat(Hints.prompt(world, keys)).isEqualTo("Thrust with key");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 0"})
  void theAnvilsArmourStopsLightShotsExceptOnEasyAndAPromptSaysSo(int difficulty, int damage) {
    start(Map.of("wave", 5, "difficulty", difficulty, "upgrades", 0));
    Entity anvil = Foes.spawn(world, Kind.ANVIL, new Position(960, 200));
    world.set(Ship.entity(world), new Cannon(Cannon.RELOAD_TICKS));
    game.tap(Keys.FIRE);
    run(15);
    assertThat(world.get(anvil, Foe.class).health())
        .isEqualTo(Waves.fullHealth(world, Kind.ANVIL) - damage);
    assertThat(Hints.prompt(world, actions -> "").contains("armour")).isEqualTo(damage == 0);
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
    Position ship = Ship.position(world);
    Mites.pour(world, new Position(ship.x() + 120, ship.y() - 300), 0, 1);
    game.tap(Keys.FIRE);
    run(8);
    Entity shot = world.query(Shot.class).entities().get(0);
    assertThat(world.get(shot, Velocity.class).dx()).isGreaterThan(100);
  }

  @Test
  void aShardReadiesAHeavyShotWithTheSecondMagnet() {
    start(Upgrade.MAGNET, Upgrade.MAGNET);
    game.tap(Keys.FIRE);
    Shards.spill(world, Ship.position(world), 1);
    run(3);
    assertThat(world.get(Ship.entity(world), Cannon.class).focus()).isEqualTo(1);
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
      for (int tick = 0; tick < 2000 && Phase.in(world) == Phase.FIGHT; tick++) {
        shields += Ship.hull(game.run(1).world()).shield();
      }
      outcomes.add(List.of(score(), shields, world.state(Charge.class)));
    }
    assertThat(outcomes).doesNotHaveDuplicates();
  }

  @Test
  void afterTheLastBossThePlayerMayFlyOn() {
    start(Map.of("wave", 15));
    world.setState(new Progress(1, false));
    run(Phase.CLEARED_TICKS + 5);
    game.choose("Fly on").run(1);
    Dialog dialog = Dialogs.of(world);
    assertThat(dialog.choices()).hasSize(3).doesNotHaveDuplicates();
    game.choose(dialog.choices().get(2).label()).run(1);
    assertThat(world.state(Run.class).wave()).isEqualTo(16);
    assertThat(world.state(Build.class).describe()).contains(dialog.choices().get(2).label());
    assertThat(Waves.pace(world)).isGreaterThan(1);
  }
}
