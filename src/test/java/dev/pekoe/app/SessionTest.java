package dev.pekoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.internal.runtime.edit.Editor;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Fast;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.testing.Drift;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.TortureGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
  @Test
  void theWordsOfAnEndingAreNoPartOfTheHashButThatItHasComeIs() {
    World world = new Session(new Drift(1, 1), 1, Map.of()).world();
    world.setState(new GameOver("Out!", "3 coins"));
    String hash = world.hash();
    world.setState(new GameOver("You escaped", ""));
    assertThat(world.hash()).isEqualTo(hash);
    world.removeState(GameOver.class);
    assertThat(world.hash()).isNotEqualTo(hash);
  }

  static Stream<Game> games() {
    return Stream.concat(Arcade.games().stream(), Stream.of(new TortureGame()));
  }

  private static List<String> hashesOver(Session session, int ticks) {
    List<String> hashes = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      session.step(1);
      hashes.add(session.world().hash());
    }
    return hashes;
  }

  @ParameterizedTest
  @MethodSource("games")
  void seekingAndReplayingGiveEveryHashAgainInSilence(Game game) {
    for (int seed = 0; seed < 4; seed++) {
      Session session = new Session(game, seed).autoplay();
      List<String> hashes = new ArrayList<>(List.of(session.world().hash()));
      hashes.addAll(hashesOver(session, 900));
      Random random = new Random(seed);
      for (int i = 0; i < 30; i++) {
        int tick = i == 0 ? 0 : random.nextInt(880);
        session.seek(tick);
        assertThat(session.world().hash()).isEqualTo(hashes.get(tick));
        assertThat(AudioManager.of(session.world()).drain()).isEmpty();
        assertThat(hashesOver(session, 20)).isEqualTo(hashes.subList(tick + 1, tick + 21));
      }
      Session straight = new Session(game, seed).autoplay();
      straight.step(1200);
      session.step(1200 - session.world().tick());
      assertThat(session.world().hash()).isEqualTo(straight.world().hash());
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void drawingAndAskingForWidgetsChangeNothing(Game game) {
    Session drawn = new Session(game, 1).autoplay();
    Session unseen = new Session(game, 1).autoplay();
    Graphics graphics =
        new Graphics(
            new RecordingSurface(), drawn.world(), drawn.simulation().interpolation, actions -> "");
    for (int tick = 0; tick < 600; tick++) {
      drawn.step(1);
      unseen.step(1);
      drawn.draw(graphics, new Viewport(1280, 720, 640, 360), 0.5);
      game.widgets(drawn.world(), new Stats(60, 1, 1));
    }
    assertThat(drawn.world().hash()).isEqualTo(unseen.world().hash());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 59, 60, 61})
  void anEditIsPartOfHistory(int editedOn) {
    Session session = new Session(new ShipGame(), 1);
    session.step(editedOn);
    Entity added = new Editor(session).spawn(Map.of("Position", Map.of("x", 1, "y", 2)));
    String edited = session.world().hash();
    List<String> future = hashesOver(session, 100);
    if (editedOn > 0) {
      session.seek(editedOn - 1);
      assertThat(session.world().isAlive(added)).isFalse();
      session.step(1);
      assertThat(session.world().hash()).isEqualTo(edited);
    }
    session.seek(editedOn);
    assertThat(session.world().hash()).isEqualTo(edited);
    assertThat(hashesOver(session, 100)).isEqualTo(future);
  }

  @Test
  void aPressOrAnEditReplacesTheRecordedFuture() {
    Session session = new Session(new ShipGame(), 1);
    session.step(200);
    session.seek(100);
    session.step(5);
    assertThat(session.latestTick()).isEqualTo(200);
    session.controls().tap(session.info().actions().get(0));
    session.step(1);
    assertThat(session.latestTick()).isEqualTo(106);
    session.seek(30);
    session.edit(world -> world.spawn());
    assertThat(session.latestTick()).isEqualTo(30);
    assertThatThrownBy(() -> session.seek(31))
        .hasMessage("Cannot seek to tick 31: history holds ticks 0 to 30");
  }

  @Test
  void takingOverReleasesWhatWasHeldOnThatTick() {
    Session session = new Session(new TortureGame(), 1);
    session.controls().hold(TortureGame.REWIND, true);
    session.step(20);
    session.controls().hold(TortureGame.REWIND, false);
    session.step(20);
    session.seek(10);
    session.controls().pressAnyKey();
    session.step(1);
    assertThat(InputState.of(session.world()).released(TortureGame.REWIND)).isTrue();
  }

  @Test
  void theHashCoversWhatARewindWouldBringBack() {
    List<String> hashes = new ArrayList<>();
    for (int used : new int[] {0, 1}) {
      Session session = new Session(new TortureGame(), 1);
      session.edit(world -> world.setState(new TortureGame.Meter(used)));
      session.step(1);
      session.edit(world -> world.setState(new TortureGame.Meter(0)));
      hashes.add(session.world().hash());
    }
    assertThat(hashes).doesNotHaveDuplicates();
  }

  @Test
  void aFailedTickBlocksTheRunUntilASeek() {
    Session session = new Session(new ShipGame(), 1);
    session.step(10);
    session.edit(world -> world.spawn(new Position(0, 0), new Collider(-1, 1), new Fast()));
    assertThatThrownBy(() -> session.step(1))
        .hasMessageStartingWith("The system \"collide\" failed on tick 11: Collider.width");
    assertThatThrownBy(() -> session.step(1)).hasMessageContaining("Seek");
    session.seek(10);
    new Editor(session).despawn(session.world().query(Fast.class).single().id());
    assertThat(session.step(5)).isEqualTo(5);
  }

  @Test
  void aRewindRunsTheWorldBackwardsWhileTheTickAndTheMeterGoOn() {
    Session session = new Session(new TortureGame(), 1);
    List<List<String>> past = new ArrayList<>();
    Supplier<List<String>> rewound =
        () ->
            session.world().dump().stream()
                .filter(line -> !line.matches("(state Meter|rewind|world tick).*"))
                .toList();
    for (int i = 0; i < 200; i++) {
      past.add(rewound.get());
      session.step(1);
    }
    session.controls().hold(TortureGame.REWIND, true);
    for (int back = 1; back <= 120; back++) {
      session.step(1);
      assertThat(rewound.get()).isEqualTo(past.get(200 - back));
    }
    assertThat(session.world().tick()).isEqualTo(320);
    assertThat(session.world().state(TortureGame.Meter.class).used()).isEqualTo(120);
    assertThat(Rewind.of(session.world()).length()).isZero();
  }

  @Test
  void anEditThatThrowsHalfwayChangesNothing() {
    Session session = new Session(new ShipGame(), 1);
    session.step(10);
    String before = session.world().hash();
    assertThatThrownBy(
            () ->
                session.edit(
                    world -> {
                      world.spawn(new Position(1, 2));
                      throw new IllegalStateException("halfway");
                    }))
        .hasMessage("halfway");
    assertThat(session.world().hash()).isEqualTo(before);
  }
}
