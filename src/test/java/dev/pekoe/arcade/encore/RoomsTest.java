package dev.pekoe.arcade.encore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.encore.bot.Goal;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Layers;
import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The proof that each room can be played. {@code scripts/soak encore} does far more of each. */
class RoomsTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 2);
  private static final int SHAKEN_PLAYS = 15;
  private static final int MOMENTS = 100;

  static List<Room> rooms() {
    return Rooms.all();
  }

  static Stream<Room> roomsThatNeedAnEcho() {
    return rooms().stream().filter(room -> room.echoes() > 0);
  }

  static Solution recorded(Room room, Goal goal) {
    return Objects.requireNonNull(
        Solution.of(room, goal), "Record it with: scripts/encore record " + room.id());
  }

  private static Best cleared(Room room, Goal goal) {
    Rehearsal game = new Rehearsal(room);
    assertThat(game.play(recorded(room, goal)))
        .as("The %s solution ends %s. Renew it with scripts/encore record", goal.word, game)
        .isTrue();
    Position atExit = game.hero(Position.class);
    while (game.phase() != Phase.APPLAUSE) {
      game.step(0);
    }
    assertThat(game.hero(Position.class)).as("the end of the replay").isEqualTo(atExit);
    return game.world.state(Result.class).run();
  }

  @ParameterizedTest
  @MethodSource("rooms")
  void theExitTheGemAndTheGoldCanBeHad(Room room) {
    Best plain = cleared(room, Goal.PLAIN);
    assertThat(plain.echoes()).isEqualTo(room.echoes());
    assertThat(plain.gem()).as("the gem asks for more").isFalse();
    assertThat(room.medalFor(plain.ticks())).isEqualTo(Medal.SILVER);
    assertThat(cleared(room, Goal.GEM).gem()).isTrue();
    assertThat(room.medalFor(cleared(room, Goal.GOLD).ticks())).isEqualTo(Medal.GOLD);
  }

  @ParameterizedTest
  @MethodSource("rooms")
  void anUnsteadyHandMostlyFinishes(Room room) {
    assertThat(Fairness.share(room, recorded(room, Goal.PLAIN), SHAKEN_PLAYS)).isGreaterThan(0.5);
  }

  @Test
  void theUnsteadyHandMovesEachPressAndReleaseByUpToItsJitter() {
    Rng random = new Rng(1);
    Set<String> seen = new HashSet<>();
    for (int play = 0; play < 300; play++) {
      seen.add(Fairness.shaken(Solution.parse("10 J10 10"), 1, random).text());
    }
    assertThat(seen).hasSize(27).contains("9 J12 8", "11 J8 12");
    assertThat(rooms().stream().map(Fairness::jitterOf).distinct()).containsExactly(3, 2, 1);
  }

  @ParameterizedTest
  @MethodSource("roomsThatNeedAnEcho")
  void aShortSearchFindsNoWayAlone(Room room) {
    assertThat(Search.forExit(new Rehearsal(room)).run(MOMENTS)).isFalse();
  }

  @Test
  void theSameSearchFindsTheWayOnceAnEchoHoldsTheSwitch() {
    Rehearsal game = new Rehearsal(Rooms.numbered(3));
    game.play(recorded(game.room, Goal.PLAIN).takes().get(0));
    game.restartBy(Keys.ENCORE);
    assertThat(Search.forExit(game).run(MOMENTS)).isTrue();
  }

  /** It sets out from somewhere along a solution, or it would never see the far end of a room. */
  @ParameterizedTest
  @MethodSource("rooms")
  void aRandomPlayerNeverLeavesTheRoomOrSticksInAWall(Room room) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Rng random = new Rng(1000 * room.number() + seed);
      Rehearsal game = new Rehearsal(room, seed % 2 == 1);
      List<Take> takes = new ArrayList<>(recorded(room, Goal.PLAIN).takes());
      Take last = takes.remove(takes.size() - 1);
      takes.add(new Take(last.changes(), random.nextInt(last.length() - 60)));
      game.play(new Solution(takes));
      RestlessHand hand = new RestlessHand(random.nextInt(1 << 30));
      for (int tick = 0; tick < 900 && !game.isCleared(); tick++) {
        if (random.chance(0.004)) {
          game.tap(random.chance(0.7) ? Keys.ENCORE : Keys.UNDO);
        }
        game.step(hand.next());
        requireEveryBodyFree(game, seed);
      }
    }
  }

  private static void requireEveryBodyFree(Rehearsal game, int seed) {
    World world = game.world;
    Bounds room = game.room.map().bounds();
    for (Entity body : world.query(Footing.class).entities()) {
      Position at = world.get(body, Position.class);
      Collider box = world.get(body, Collider.class);
      boolean inRoom =
          Math.abs(at.x() - room.right() / 2) <= (room.right() - box.width()) / 2 + 0.01
              && Math.abs(at.y() - room.bottom() / 2) <= (room.bottom() - box.height()) / 2 + 0.01;
      List<Entity> walls = new ArrayList<>();
      Space.of(world)
          .inBox(at.x(), at.y(), box.width() - 0.02, box.height() - 0.02, Layers.WALL, walls::add);
      boolean dead = world.get(body, CollisionLayers.class).layers() == 0;
      if (!inRoom || (!walls.isEmpty() && !dead)) {
        throw new AssertionError("Seed " + seed + ", " + game + ": " + world.componentsOf(body));
      }
    }
  }
}
