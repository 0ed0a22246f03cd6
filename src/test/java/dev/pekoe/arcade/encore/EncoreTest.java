package dev.pekoe.arcade.encore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.encore.bot.Goal;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.bot.Understudy;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Hurry;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The game round the rooms: the records, the map, the menu and the ending. */
class EncoreTest {
  private static final Room FIRST = Rooms.numbered(1);

  private static Playtest inRoom(int number) {
    return Playtest.start(new EncoreGame(), 1, Map.of("room", number));
  }

  private static Playtest with(Records records) {
    return Playtest.start(new EncoreGame(), 1, Map.of(), records);
  }

  private static Playtest clear(Playtest game) {
    return game.autoplay().runUntil(world -> world.hasState(Result.class), 2000);
  }

  @Test
  void theBotPlaysToTheEndingAndEachRoomGoesAsItDoesAlone() {
    Goal goal = Goal.GOLD;
    Session session =
        new Session(new EncoreGame(), 1, Map.of("solution", goal.ordinal() + 1)).autoplay();
    session.simulation().run(60_000, session.simulation().seats, TickMode.FAST_FORWARD);
    assertThat(session.isOver()).isTrue();
    for (Room room : Rooms.all()) {
      Rehearsal alone = new Rehearsal(room);
      alone.play(RoomsTest.recorded(room, goal));
      assertThat(Records.of(session.world()).best(room))
          .isEqualTo(alone.world.state(Result.class).run());
    }
  }

  @Test
  void aNewPlayerStartsInTheFirstRoomAndOthersOnTheMapAtTheirFurthest() {
    assertThat(Place.of(with(Records.NONE).world())).isEqualTo(Place.ROOM);
    World world = with(new Records(5, List.of())).world();
    assertThat(Place.of(world)).isEqualTo(Place.MAP);
    assertThat(Stage.of(world).number()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"-4, 1", "999, 24"})
  void progressFromAVersionWithOtherRoomsStillOpens(int reached, int room) {
    Records records = new Records(reached, List.of(new Best("gone", false, 1, 0, true)));
    assertThat(Stage.of(with(records).run(5).world()).number()).isEqualTo(room);
  }

  @Test
  void theMapOpensOnlyRoomsThatHaveBeenReached() {
    Playtest game = with(new Records(2, List.of())).run(1).tap(Keys.RIGHT).run(1);
    assertThat(Place.of(game.tap(Keys.JUMP).run(60).world())).isEqualTo(Place.MAP);
    game.tap(Keys.LEFT).run(1).tap(Keys.JUMP).run(60);
    assertThat(Place.of(game.world())).isEqualTo(Place.ROOM);
    assertThat(Stage.of(game.world()).number()).isEqualTo(2);
  }

  @Test
  void theRecordIsMadeOnTheTickOfTheClear() {
    World world = clear(inRoom(1)).world();
    Best run = new Best(FIRST.id(), false, Stage.of(world).tick(), 0, false);
    assertThat(Records.of(world)).isEqualTo(new Records(2, List.of(run)));
  }

  @Test
  void recordsKeepTheBestOfEachPartWithTheAssistApart() {
    Records quick = new Records(2, List.of(new Best(FIRST.id(), false, 100, 2, false)));
    Best assisted = new Best(FIRST.id(), true, 50, 0, true);
    Records slow = new Records(4, List.of(assisted, new Best(FIRST.id(), false, 300, 1, true)));
    Records merged = quick.merge(slow);
    assertThat(merged.best(FIRST)).isEqualTo(new Best(FIRST.id(), false, 100, 1, true));
    assertThat(merged.best(FIRST, true)).isEqualTo(assisted);
    assertThat(merged.reached()).isEqualTo(4);
    assertThat(merged.merge(slow).merge(quick)).isEqualTo(merged);
  }

  @Test
  void skippingOpensTheNextRoomAndRecordsNothing() {
    World world = inRoom(1).run(30).tap(Keys.MENU).run(1).choose("Skip this room").run(60).world();
    assertThat(Stage.of(world).number()).isEqualTo(2);
    assertThat(Place.of(world)).isEqualTo(Place.ROOM);
    assertThat(Records.of(world)).isEqualTo(new Records(2, List.of()));
  }

  @Test
  void skippingTheLastRoomLeadsToTheMapAndNotToTheEnding() {
    Playtest game = inRoom(Rooms.COUNT).run(30).tap(Keys.MENU).run(1).choose("Skip this room");
    assertThat(Place.of(game.run(60).world())).isEqualTo(Place.MAP);
  }

  @Test
  void theFirstTakeWaitsForTheFirstButtonAndLaterOnesDoNot() {
    Playtest game = inRoom(3).run(300);
    assertThat(Stage.of(game.world()).tick()).isZero();
    game.hold(Keys.RIGHT).run(45).release(Keys.RIGHT).tap(Keys.ENCORE).run(60);
    assertThat(new Solution(Takes.of(game.world()).echoes()).text()).isEqualTo("R45");
    assertThat(Stage.of(game.world()).tick()).isEqualTo(50);
  }

  @Test
  void aRoomClearedWithAnEchoThatNeverMovedCanBePlayedAgain() {
    Playtest game = inRoom(1).run(30).tap(Keys.ENCORE).run(1);
    List<Take> takes = new ArrayList<>(Takes.of(game.world()).echoes());
    takes.addAll(RoomsTest.recorded(FIRST, Goal.PLAIN).takes());
    Session again = new Session(new EncoreGame(), 1, Map.of("room", 1));
    again.playedBy(new Understudy(1, new Solution(takes))).step(600);
    assertThat(again.world().state(Result.class).run().echoes()).isEqualTo(1);
  }

  @Test
  void holdingDownHurriesOnlyWhileAnEchoActs() {
    Playtest game = inRoom(3).hold(Keys.LEFT).run(200).release(Keys.LEFT);
    Game encore = new EncoreGame();
    assertThat(encore.speed(game.tap(Keys.ENCORE).run(70).world())).isEqualTo(1);
    assertThat(Hurry.isOffered(game.world())).isTrue();
    assertThat(encore.speed(game.hold(Keys.DOWN).run(20).world())).isEqualTo(Hurry.SPEED);
    assertThat(encore.speed(game.run(120).world())).isEqualTo(1);
  }

  @Test
  void theMenuStopsTheClock() {
    Playtest game = inRoom(1).hold(Keys.RIGHT).run(20).tap(Keys.MENU).run(1);
    Stage before = Stage.of(game.world());
    Position at = game.world().get(game.world().single(Player.class), Position.class);
    assertThat(Stage.of(game.run(50).world())).isEqualTo(before);
    assertThat(game.world().get(game.world().single(Player.class), Position.class)).isEqualTo(at);
    assertThat(Stage.of(game.choose("Play on").run(1).world()).tick()).isEqualTo(before.tick() + 1);
  }

  @Test
  void theAssistSlowsTheGameKeepsTheEchoesAndMarksTheRecord() {
    Playtest game = inRoom(1).run(20).tap(Keys.ENCORE).run(20).tap(Keys.MENU).run(1);
    game.choose("Turn the assist on").run(20).tap(Keys.UP).run(1);
    assertThat(Takes.of(game.world()).echoes()).hasSize(1);
    assertThat(new EncoreGame().speed(game.world())).isLessThan(1);
    Records records = Records.of(clear(game.tap(Keys.RETRY).run(1)).world());
    assertThat(records.best(FIRST, true)).isNotNull();
    assertThat(records.best(FIRST, false)).isNull();
  }

  /** Spikes, a fall and a turret. */
  @ParameterizedTest
  @CsvSource({"mind-the-tacks, R200", "on-the-tiles, R200", "the-critics, R35 200"})
  void whatKillsDoesNotWithTheAssist(String id, String buttons) {
    Rehearsal plain = EchoesTest.after(id, buttons);
    assertThat(plain.phase()).isEqualTo(Phase.DYING);
    Rehearsal assisted = new Rehearsal(plain.room, true);
    assisted.play(Solution.parse(buttons));
    assertThat(assisted.phase()).isEqualTo(Phase.PLAYING);
  }

  @Test
  void aSolutionIsWrittenAsItIsRead() {
    String text = "10 R25 RJ18 | LUX4 DJ1 3";
    assertThat(Solution.parse(text).text()).isEqualTo(text);
  }
}
