package dev.pekoe.arcade.shardstorm.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Checkpoint;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Wreck;
import dev.pekoe.arcade.shardstorm.view.Dialogs;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What two ships share, and what each has of its own. */
class TwoShipsTest extends Stage {
  private Ship second() {
    return Ship.of(world, 1);
  }

  @Test
  void oneShipsGoldShotGoesOnWithTheOthersChainButNotWithItsOwn() {
    start(Map.of("players", 2));
    rock(Size.SMALL, -75, 200);
    rock(Size.SMALL, -75, 400);
    game.tap(Keys.FIRE);
    run(45);
    game.tap(Keys.FIRE);
    run(20);
    assertThat(List.of(bestChain(), score())).containsExactly(1, 200);
    rock(Size.MEDIUM, 75, 200);
    rock(Size.SMALL, 75 + 24 + 200 * Math.sin(Hot.SPLAY), 200 + 200 * Math.cos(Hot.SPLAY));
    game.seat(1).tap(Keys.FIRE);
    run(30);
    assertThat(bestChain()).isEqualTo(3);
  }

  @Test
  void aShipThatIsDownCannotFlyUntilTheOtherHasStayedBesideIt() {
    start(Map.of("players", 2, "shield2", 0));
    world.set(ship().entity, new Position(200, 540));
    hit(second());
    Position wreck = second().at();
    game.seat(1).hold(Keys.THRUST);
    run(200);
    assertThat(List.of(second().isDown(), second().at())).containsExactly(true, wreck);
    assertThat(game.world().hasState(Doom.class)).isFalse();
    world.set(ship().entity, Geometry.ahead(wreck, 0, 100));
    run(Wreck.REVIVAL_TICKS + 5);
    assertThat(second().isDown()).isFalse();
    assertThat(second().at()).isNotEqualTo(wreck);
  }

  @Test
  void theLastShipsFatalHitStopsTimeAndEitherSeatCanRewindIt() {
    start(Map.of("players", 2, "shield", 0, "shield2", 0, "charge", 90));
    run(70);
    hit(second());
    run(10);
    hit(ship());
    assertThat(world.state(Doom.class).seat()).isZero();
    game.seat(1).tap(Keys.REWIND);
    run(65);
    assertThat(Ship.flying(world)).hasSize(2);
    assertThat(charge().ticks()).isEqualTo(30);
  }

  @Test
  void eachChoosesItsOwnUpgradeAndACheckpointBetweenTheTwoGivesNeitherASecond() {
    start(Map.of("players", 2, "won", 1));
    String first = Dialogs.of(world).choices().get(0).label();
    game.choose(first).run(1);
    assertThat(Dialogs.of(world).title()).startsWith("Ship 2");
    assertThat(Checkpoint.options(world)).containsEntry("won", 1).containsEntry("upgrades", 0);
    String other = Dialogs.of(world).choices().get(1).label();
    game.choose(other).run(1);
    assertThat(List.of(ship().build().describe(), second().build().describe()))
        .containsExactly(first, other);
    assertThat(Checkpoint.options(world))
        .containsEntry("wave", 4)
        .containsEntry("upgrades2", second().build().ranks());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void theBotRevivesTheOtherShipFromEitherSeat(int seat) {
    Session session = new Session(new ShardstormGame(), 1, Map.of("players", 2, "wave", 2));
    Ship wreck = Ship.of(session.world(), 1 - seat);
    session.edit(
        now -> {
          now.set(wreck.entity, new Position(200, 900));
          now.set(wreck.entity, new Hull(0, 0, 0));
          Harm.hit(now, wreck, wreck.at());
        });
    assertThat(wreck.isDown()).isTrue();
    session.playedBy(seat, session.game().bot(new Rng(1), seat));
    while (wreck.isDown() && session.world().tick() < 900) {
      session.step(1);
    }
    assertThat(List.of(wreck.isDown(), Phase.in(session.world())))
        .containsExactly(false, Phase.FIGHT);
  }
}
