package dev.pekoe.arcade.encore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.things.Crumble;
import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Key;
import dev.pekoe.arcade.encore.model.things.Switch;
import dev.pekoe.arcade.encore.model.things.Turret;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an echo does, and what it does for the player. */
class EchoesTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 4);

  static Rehearsal in(String id) {
    return new Rehearsal(
        Rooms.all().stream().filter(room -> room.id().equals(id)).findFirst().orElseThrow());
  }

  static Rehearsal after(String id, String takes) {
    Rehearsal game = in(id);
    game.play(Solution.parse(takes));
    return game;
  }

  private static <T extends Component> T echo(Rehearsal game, int number, Class<T> type) {
    for (Entity body : game.world.query(Performer.class).entities()) {
      if (game.world.get(body, Performer.class).number() == number) {
        return game.world.get(body, type);
      }
    }
    throw new AssertionError("There is no echo " + number);
  }

  /** These rooms have nothing that one take could change for another. */
  @ParameterizedTest
  @ValueSource(strings = {"stage-door", "tall-story", "counterweight", "bounce-back"})
  void laterTakesNeverMoveAnEchoFromThePathThatItTook(String id) {
    for (int seed = 0; seed < SEEDS; seed++) {
      echoesKeepTheirPaths(id, seed);
    }
  }

  /** In these, a take stands on two things at once, so the order of entities would show. */
  @ParameterizedTest
  @CsvSource({"tall-story, 18", "bounce-back, 26", "counterweight, 169", "bounce-back, 225"})
  void echoesKeepTheirPaths(String id, int seed) {
    Rehearsal game = new Rehearsal(in(id).room, true);
    List<List<Position>> paths = new ArrayList<>();
    for (int take = 0; take <= Takes.MOST_ECHOES && !game.isCleared(); take++) {
      // One hand a few ticks apart keeps the takes on top of each other.
      RestlessHand hand = new RestlessHand(seed);
      List<Position> path = new ArrayList<>();
      for (int tick = 0; tick < 240 && !game.isCleared(); tick++) {
        game.step(tick <= 5 * take ? Button.UP.bit() : hand.next());
        path.add(game.hero(Position.class));
        for (int earlier = 0; earlier < take; earlier++) {
          assertThat(echo(game, earlier + 1, Position.class))
              .as("echo %d in take %d on tick %d, seed %d", earlier + 1, take + 1, tick, seed)
              .isEqualTo(paths.get(earlier).get(tick));
        }
      }
      paths.add(path);
      if (take < Takes.MOST_ECHOES && !game.isCleared()) {
        game.restartBy(Keys.ENCORE);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("dev.pekoe.arcade.encore.model.Rooms#all")
  void aTakeThatIsPlayedAgainGoesTheSameWay(Room room) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Rehearsal game = new Rehearsal(room, true);
      for (int take = 0; take <= Takes.MOST_ECHOES; take++) {
        List<Position> path = wander(game, seed, 5 * take);
        if (game.isCleared()) {
          break;
        }
        game.restartBy(Keys.RETRY);
        assertThat(wander(game, seed, 5 * take))
            .as("take %d, seed %d", take + 1, seed)
            .isEqualTo(path);
        if (take < Takes.MOST_ECHOES) {
          game.restartBy(Keys.ENCORE);
        }
      }
    }
  }

  private static List<Position> wander(Rehearsal game, int seed, int delay) {
    RestlessHand hand = new RestlessHand(seed);
    List<Position> path = new ArrayList<>();
    for (int tick = 0; tick < 240 && game.isUnderWay(); tick++) {
      game.step(tick <= delay ? Button.UP.bit() : hand.next());
      path.add(game.hero(Position.class));
    }
    return path;
  }

  @Test
  void anEchoWhoseInputsRunOutStaysWhereItIsEvenInADash() {
    Rehearsal game = after("stage-door", "5 J14 RX3");
    Position left = game.hero(Position.class);
    game.restartBy(Keys.ENCORE);
    game.play(Solution.parse("200").takes().get(0));
    assertThat(echo(game, 1, Position.class)).isEqualTo(left);
    assertThat(echo(game, 1, Performer.class).condition()).isEqualTo(Performer.Condition.POSING);
  }

  @Test
  void aPosingEchoRidesALift() {
    Rehearsal game = after("counterweight", "R32 20 | 200");
    assertThat(echo(game, 1, Position.class).x()).isGreaterThan(8 * 23);
  }

  @Test
  void aLaterTakeStandsOnAnEarlierOneAndNotTheOtherWayRound() {
    assertThat(after("stage-door", "U1 | 5 J16 60").y())
        .isCloseTo(20 - Performer.HEIGHT / 8, within(1e-6));
    Rehearsal game = after("stage-door", "U5 J16 60 | 80");
    assertThat(echo(game, 1, Position.class)).isEqualTo(game.hero(Position.class));
  }

  @Test
  void aJumpFromARisingEchoGoesFarHigherThanTwoJumps() {
    Rehearsal game = after("tall-story", "U60 J16 40 | 5 J10 53 J30");
    assertThat(28 - game.y()).isGreaterThan(10);
  }

  @Test
  void aFourthEncoreIsRefusedAndLosesNothingAndUndoTakesTheNewest() {
    Rehearsal game = after("stage-door", "R1 | R2 | R3 | R4");
    game.tap(Keys.ENCORE);
    game.step(0);
    assertThat(game.world.events(Cue.class)).extracting(Cue::kind).contains(Cue.Kind.REFUSED);
    assertThat(game.tick()).isEqualTo(5);
    game.restartBy(Keys.UNDO);
    assertThat(new Solution(Takes.of(game.world).echoes()).text()).isEqualTo("R1 | R2");
    assertThat(game.all(Performer.class)).hasSize(3);
  }

  @Test
  void controlIsBackWithinHalfASecondOfADeathWithTheEchoesKept() {
    Rehearsal game = after("mind-the-tacks", "L5 | R100");
    assertThat(game.phase()).isEqualTo(Phase.DYING);
    int ticks = 0;
    for (; game.phase() != Phase.PLAYING; ticks++) {
      game.step(Button.RIGHT.bit());
    }
    assertThat(ticks).isLessThan(30);
    assertThat(game.hero(Velocity.class).dx()).isPositive();
    assertThat(Takes.of(game.world).echoes()).hasSize(1);
  }

  @Test
  void aDoorIsOpenOnlyWhileItsSwitchIsHeld() {
    assertThat(after("understudy", "R45 10").all(Door.class).get(0).open()).isTrue();
    assertThat(after("understudy", "R200").x()).isEqualTo(28.5);
  }

  @Test
  void aDoorWaitsForWhoeverIsInIt() {
    Rehearsal game = after("understudy", "R45 120 R40 | R134 100");
    assertThat(game.all(Switch.class)).noneMatch(Switch::isOn);
    assertThat(game.all(Door.class).get(0).open()).isTrue();
    game.play(Solution.parse("L20").takes().get(0));
    assertThat(game.all(Door.class).get(0).open()).isFalse();
  }

  @Test
  void aTurretKillsThePlayerAloneAndPrefersAnEchoWhichItCannotHarm() {
    assertThat(after("scene-stealer", "R40 100").phase()).isEqualTo(Phase.DYING);
    Rehearsal game = after("scene-stealer", "R40 | R45 300");
    assertThat(game.phase()).isEqualTo(Phase.PLAYING);
    assertThat(game.all(Turret.class).get(0).firedOn()).isPositive();
    assertThat(echo(game, 1, Performer.class).condition()).isEqualTo(Performer.Condition.POSING);
  }

  @Test
  void aKeyStaysWithAnEchoUntilItPosesAndIsThenHandedOver() {
    Rehearsal game = after("key-grip", "R28 30 | R28 10");
    Entity player = game.world.single(Player.class);
    assertThat(game.all(Key.class).get(0).carrier()).isNotNull().isNotEqualTo(player);
    game.play(Solution.parse("30").takes().get(0));
    assertThat(game.all(Key.class).get(0).carrier()).isEqualTo(player);
  }

  @Test
  void anEchoDiesWhenTheLedgeThatItTrustedHasGone() {
    Rehearsal game = after("one-night-only", "U120 R28 25 | R26 L40 200");
    assertThat(game.all(Crumble.class).get(0).isGone()).isTrue();
    assertThat(echo(game, 1, Performer.class).condition()).isEqualTo(Performer.Condition.DEAD);
    assertThat(game.phase()).isEqualTo(Phase.PLAYING);
  }
}
