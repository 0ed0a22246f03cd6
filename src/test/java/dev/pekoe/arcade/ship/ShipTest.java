package dev.pekoe.arcade.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Session;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import org.junit.jupiter.api.Test;

class ShipTest {
  private final Session session = new Session(new ShipGame(), 1);
  private final World world = session.world();
  private final Entity ship = world.query(Player.class).single();

  @Test
  void theShipStartsAtTheCentreAtRest() {
    assertThat(world.componentsOf(ship))
        .contains(
            new Position(640, 360),
            new Velocity(0, 0),
            new Sprite("assets/player_ship.png", 64, 64),
            new Collider(58, 58));
  }

  @Test
  void diagonalsAreNoFasterAndWallsKeepItIn() {
    session.controls().hold(ShipGame.RIGHT, true);
    session.controls().hold(ShipGame.UP, true);
    session.step(1);
    assertThat(world.get(ship, Velocity.class).speed())
        .isCloseTo(ShipGame.SHIP_SPEED, within(1e-9));
    session.step(300);
    assertThat(world.get(ship, Position.class)).isEqualTo(new Position(1280 - 29, 29));
  }

  @Test
  void aShotBreaksARockAndScores() {
    Entity rock = world.spawn(new ShipGame.Rock(), new Position(640, 100), new Collider(40, 40));
    session.controls().tap(ShipGame.FIRE);
    session.step(20);
    assertThat(world.isAlive(rock)).isFalse();
    assertThat(world.state(ShipGame.Score.class).points()).isEqualTo(10);
    assertThat(AudioManager.of(world).drain())
        .map(SoundCue::key)
        .containsExactly("assets/laser.wav", "assets/rock_break.wav");
  }

  @Test
  void theHiddenZoneTriplesTheGunWhileInside() {
    world.set(ship, world.get(world.query(ShipGame.BoostZone.class).single(), Position.class));
    session.step(1);
    session.controls().tap(ShipGame.FIRE);
    session.step(1);
    assertThat(world.query(ShipGame.Laser.class).count()).isEqualTo(3);
    world.set(ship, new Position(900, 600));
    session.step(1);
    assertThat(world.get(ship, ShipGame.Gun.class).boosted()).isFalse();
  }

  @Test
  void rocksThatDriftOffEitherSideAreClearedAway() {
    Entity left = world.spawn(new ShipGame.Rock(), new Position(-50, 100), new Velocity(-30, 0));
    Entity right = world.spawn(new ShipGame.Rock(), new Position(1330, 100), new Velocity(30, 0));
    session.step(30);
    assertThat(world.query(ShipGame.Rock.class).entities()).doesNotContain(left, right);
  }

  @Test
  void theBotScoresAndNothingPilesUp() {
    session.autoplay().step(10_000);
    assertThat(world.state(ShipGame.Score.class).points()).isGreaterThan(1000);
    assertThat(world.entityCount()).isLessThan(50);
  }
}
