package dev.pekoe.arcade.encore.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Action;
import dev.pekoe.input.Player;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.Terrain;
import dev.pekoe.motion.Position;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testkit.Playtest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What shows a player the way: the opening, the view of a whole room, labels and the result. */
class GuidanceTest {
  /** A run with one screen, which remembers from frame to frame as the page's does. */
  private static final class Screen {
    final Session session;
    final RecordingSurface surface = new RecordingSurface();
    final Graphics graphics;
    final World world;

    Screen(Map<String, Integer> options, String keyName) {
      session = new Session(new EncoreGame(), 1, options);
      world = session.world();
      graphics = new Graphics(surface, world, session.simulation().interpolation, keys -> keyName);
    }

    Screen(int room) {
      this(Map.of("room", room), "Z");
    }

    Labels labelsAfter(int ticks) {
      session.step(ticks);
      surface.images.clear();
      List<Labels> drawn = new ArrayList<>();
      graphics.frame(
          new Viewport(320, 180, 320, 180, true),
          Framing.cameraOf(world),
          0,
          () -> drawn.add(RoomView.draw(new Pen(world, graphics))));
      return drawn.get(0);
    }

    void hold(int ticks, Action... actions) {
      List.of(actions).forEach(action -> session.controls().hold(action, true));
      for (int tick = 0; tick < ticks; tick++) {
        labelsAfter(1);
      }
      List.of(actions).forEach(action -> session.controls().hold(action, false));
      labelsAfter(1);
    }
  }

  @Test
  void theOpeningPlaysForANewPlayerUntilAnyKeyAndChangesNothing() {
    Screen watched = new Screen(Map.of(), "Z");
    Screen skipped = new Screen(Map.of(), "Z");
    skipped.session.controls().pressAnyKey();
    watched.session.step(Opening.TICKS - 1);
    skipped.session.step(1);
    assertThat(Opening.isOn(watched.world)).isTrue();
    assertThat(Opening.isOn(skipped.world)).isFalse();
    watched.session.step(1);
    skipped.session.step(Opening.TICKS - 1);
    assertThat(Opening.isOn(watched.world)).isFalse();
    assertThat(watched.world.hash()).isEqualTo(skipped.world.hash());
    assertThat(Opening.isOn(new Screen(1).world)).isFalse();
  }

  @Test
  void everyRoomIsWhollyInViewUntilTheFirstTake() {
    for (Room room : Rooms.all()) {
      Screen screen = new Screen(room.number());
      screen.labelsAfter(0);
      // A long room is toured for seven seconds first.
      Labels labels = screen.labelsAfter(900);
      Position first = labels.onScreen(new Position(0, 0));
      Position last =
          labels.onScreen(
              new Position(room.map().width(), room.map().height() - Room.HIDDEN_BELOW));
      assertThat(List.of(first.x(), last.x())).allMatch(x -> x > -1 && x < 321);
      assertThat(List.of(first.y(), last.y())).allMatch(y -> y > -1 && y < 181);
      screen.hold(20, Keys.UP);
      screen.hold(1, Keys.RETRY);
      assertThat(screen.labelsAfter(30).isZoomedOut()).isFalse();
    }
  }

  @Test
  void lookingAroundReachesTheFarEndAndLeavesTheTakeAsItWas() {
    Playtest game = Playtest.start(new EncoreGame(), 1, Map.of("room", 8));
    game.hold(Keys.RIGHT).run(20).release(Keys.RIGHT).tap(Keys.LOOK).run(1);
    Takes before = Takes.of(game.world());
    game.hold(Keys.RIGHT).run(200).release(Keys.RIGHT).tap(Keys.ENCORE).run(1);
    assertThat(game.world().state(Looking.class))
        .extracting(looking -> looking.middle().x(), Looking::close)
        .containsExactly(560.0, true);
    assertThat(Takes.of(game.world())).isEqualTo(before);
    assertThat(Takes.of(game.tap(Keys.LOOK).run(1).world()).live().length())
        .isEqualTo(before.live().length() + 1);
    game.tap(Keys.LOOK).run(1).tap(Keys.MENU).run(1);
    assertThat(game.world().hasState(Looking.class)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Z", "Left stick ↑"})
  void noLabelCoversAnotherInAnySolution(String keyName) {
    int crowded = 0;
    for (Room room : Rooms.all()) {
      Screen screen = new Screen(Map.of("room", room.number()), keyName);
      screen.session.autoplay();
      while (!screen.world.hasState(Result.class)) {
        List<Bounds> boxes = screen.labelsAfter(screen.world.tick() == 0 ? 1 : 61).taken;
        crowded += boxes.size() > 1 ? 1 : 0;
        for (int i = 0; i < boxes.size(); i++) {
          Bounds one = boxes.get(i);
          assertThat(boxes.subList(0, i))
              .as(room.id())
              .allMatch(
                  other ->
                      one.left() >= other.right()
                          || one.right() <= other.left()
                          || one.top() >= other.bottom()
                          || one.bottom() <= other.top());
        }
      }
    }
    assertThat(crowded).isGreaterThan(20);
  }

  @Test
  void everySpotBelongsToAHintAndIsInTheOpen() {
    int found = 0;
    for (Room room : Rooms.all()) {
      Terrain terrain = Terrain.of(new Screen(room.number()).world);
      for (MapObject hint : room.map().objects("hint")) {
        found += Spots.of(room, hint).isEmpty() ? 0 : 1;
        assertThat(Spots.of(room, hint))
            .as(room.id())
            .noneMatch(
                spot ->
                    terrain.cellAt("ground", spot.x(), spot.y() - 4).properties().flag("solid"));
      }
    }
    assertThat(found).isEqualTo(Spots.ALL.size());
  }

  @Test
  void aLedgeTellsHowToDropUntilThePlayerHas() {
    Screen screen = new Screen(3);
    screen.labelsAfter(20);
    int hints = screen.labelsAfter(1).taken.size();
    Consumer<World> ontoLedge =
        world -> world.set(world.single(Player.class), new Position(204, 104));
    screen.session.edit(ontoLedge);
    screen.hold(30, Keys.UP);
    assertThat(screen.labelsAfter(1).taken).hasSize(hints + 1);
    screen.hold(30, Keys.DOWN, Keys.JUMP);
    screen.session.edit(ontoLedge);
    screen.hold(30, Keys.UP);
    assertThat(screen.labelsAfter(1).taken).hasSize(hints);
  }

  @Test
  void aReplayShowsNoHints() {
    Screen screen = new Screen(3);
    assertThat(screen.labelsAfter(5).taken).isNotEmpty();
    screen.graphics.setWatched(true);
    assertThat(screen.labelsAfter(5).taken).isEmpty();
  }

  @Test
  void theMedalIsOnScreenBeforeAKeyCanLeaveAndStaysThroughTheReplay() {
    Screen screen = new Screen(3);
    screen.session.autoplay();
    while (!screen.world.hasState(Result.class)) {
      screen.session.step(1);
    }
    for (Phase phase : List.of(Phase.CLEARED, Phase.REPLAY)) {
      screen.labelsAfter(phase == Phase.CLEARED ? 10 : 60);
      assertThat(Stage.of(screen.world).phase()).isEqualTo(phase);
      assertThat(screen.surface.images)
          .anyMatch(
              image -> image.width() == 24 && image.y() > 20 && image.key().startsWith(Pen.SIGNS));
    }
  }

  @Test
  void theMenusRunKeepsAnEchoOnStageAndNeverFades() {
    Session session =
        new Session(new EncoreGame(), 1, new EncoreGame().info().listing().showcase).autoplay();
    session.step(200);
    for (int tick = 0; tick < 1000; tick++) {
      session.step(1);
      assertThat(Takes.of(session.world()).echoes()).isNotEmpty();
      assertThat(Place.SCENES.isChanging(session.world())).isFalse();
    }
  }
}
