package dev.pekoe.arcade.shardstorm.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Bolt;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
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
import dev.pekoe.input.Prompts;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Single rules, each in a scene of its own. */
class RulesTest extends Stage {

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
  void onlyAGoldShotSendsAFragmentFarEnoughToChain(int idleTicks, int points) {
    start();
    world.set(ship().entity, new Cannon(idleTicks));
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
      Bolts.fire(world, ship().at(), 0, 0, 0);
      run(1);
      Bolts.fire(world, ship().at(), 0, 0, 0);
      run(1);
      assertThat(ship().hull().shield()).isEqualTo(Math.max(0, shield));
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
    assertThat(Geometry.at(world, bolt).x())
        .isCloseTo(frozen.x() - 200 * Waves.pace(world), within(1e-6));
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
    assertThat(world.state(Charge.class).ticks()).isEqualTo(Shard.CHARGE);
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
    double straight = Geometry.direction(Geometry.at(world, hunter), ship().at());
    assertThat(world.get(hunter, Aim.class).direction()).isLessThan(straight - 0.2);
  }

  @Test
  void theSecondLayoutFliesOneWayAndFiresAnother() {
    start();
    game.hold(Keys.FLY_LEFT).hold(Keys.AIM_DOWN);
    run(5);
    assertThat(world.get(ship().entity, Velocity.class).dx()).isNegative();
    assertThat(world.get(world.single(Shot.class), Velocity.class).dy()).isEqualTo(Shot.SPEED);
  }

  @Test
  void aPromptGoesAwayOnceItIsObeyed() {
    start(Map.of("wave", 1));
    Prompts keys = actions -> actions[0].name().matches("Fire|Turn left|Thrust") ? "key" : "";
    assertThat(Hints.prompt(world, keys)).isEqualTo("Fire with key");
    game.tap(Keys.FIRE).run(1);
    assertThat(Hints.prompt(world, keys)).isEqualTo("Turn with key");
    game.tap(Keys.TURN_LEFT).run(1);
    assertThat(Hints.prompt(world, keys)).isEqualTo("Thrust with key");
    game.tap(Keys.THRUST).run(1);
    assertThat(Hints.prompt(world, keys)).contains("guide shows");
  }

  @Test
  void theNoseFollowsThePointerOnlyWhileTheMouseAims() {
    start();
    game.point(1500, 540).run(1);
    assertThat(ship().heading()).isEqualTo(-Math.PI / 2);
    game.hold(Keys.POINT).tap(Keys.CLICK).run(1);
    assertThat(world.get(world.single(Shot.class), Velocity.class).dx()).isEqualTo(Shot.SPEED);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 0"})
  void theAnvilsArmourStopsPlainShotsExceptOnEasyAndAPromptSaysSo(int difficulty, int damage) {
    start(Map.of("wave", 5, "difficulty", difficulty, "upgrades", 0));
    Entity anvil = Foes.spawn(world, Kind.ANVIL, new Position(960, 200));
    world.set(ship().entity, new Cannon(Cannon.RELOAD_TICKS));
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
    Position ship = ship().at();
    Mites.pour(world, new Position(ship.x() + 120, ship.y() - 300), 0, 1);
    game.tap(Keys.FIRE);
    run(8);
    Entity shot = world.query(Shot.class).entities().get(0);
    assertThat(world.get(shot, Velocity.class).dx()).isGreaterThan(100);
  }

  @Test
  void withAMagnetAFarShardComesAndFiresASplinterAtTheNearestRock() {
    start(Upgrade.MAGNET);
    Entity rock = rock(Size.SMALL, -300, -100);
    Shards.spill(world, new Position(1360, 540), 1);
    run(90);
    assertThat(world.isAlive(rock)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void eachCardOfAnUpgradeGivesANumber(Upgrade upgrade) {
    assertThat(List.of(upgrade.effect(1), upgrade.effect(2)))
        .allMatch(text -> text.matches(".*\\d.*"));
  }

  @ParameterizedTest
  @CsvSource({"0, 99, 1", "1, 24, 1", "1, 25, 2", "2, 11, 1", "2, 12, 2"})
  void mendGivesBackOneShieldAWaveForALongEnoughChain(int rank, int links, int shield) {
    start(Map.of("shield", 1, "upgrades", rank << (2 * Upgrade.MEND.ordinal())));
    Repairs.afterLink(world, links);
    Repairs.afterLink(world, links);
    assertThat(ship().hull().shield()).isEqualTo(shield);
  }

  /** This scene has no chain that is long enough for Mend. */
  @ParameterizedTest
  @EnumSource(names = "MEND", mode = EnumSource.Mode.EXCLUDE)
  void eachRankOfEachUpgradeChangesWhatHappens(Upgrade upgrade) {
    List<List<Object>> outcomes = new ArrayList<>();
    for (int rank = 0; rank <= Upgrade.TOP_RANK; rank++) {
      start(
          Map.of(
              "wave", 8, "shield", 1, "charge", 100, "upgrades", rank << (2 * upgrade.ordinal())));
      rock(Size.LARGE, 250, 150);
      world.setState(new Charge(60, 0));
      game.hold(Keys.FIRE)
          .run(200)
          .release(Keys.FIRE)
          .hold(Keys.REWIND)
          .run(30)
          .release(Keys.REWIND)
          .autoplay();
      int shields = 0;
      for (int tick = 0; tick < 2000 && Phase.in(world) == Phase.FIGHT; tick++) {
        shields += Ship.of(game.run(1).world(), 0).hull().shield();
      }
      outcomes.add(List.of(score(), shields, world.state(Charge.class)));
    }
    assertThat(outcomes).doesNotHaveDuplicates();
  }

  @Test
  void afterTheLastBossThePlayerMayFlyOn() {
    start(Map.of("wave", 15));
    world.setState(new Progress(1, false));
    game.runUntil(now -> Phase.in(now) == Phase.FINALE, 200).run(Phase.FINALE_TICKS);
    assertThat(Dialogs.of(world)).as("the scene comes before the card").isNull();
    game.run(1);
    game.choose("Fly on").run(1);
    Dialog dialog = Dialogs.of(world);
    assertThat(dialog.choices()).hasSize(3).doesNotHaveDuplicates();
    game.choose(dialog.choices().get(2).label()).run(1);
    assertThat(world.state(Run.class).wave()).isEqualTo(16);
    assertThat(ship().build().describe()).contains(dialog.choices().get(2).label());
    assertThat(Waves.pace(world)).isGreaterThan(1);
  }
}
