package dev.pekoe.scenes;

import static dev.pekoe.testing.CellarGame.DIG;
import static dev.pekoe.testing.CellarGame.SCENES;
import static dev.pekoe.testing.CellarGame.TALK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Session;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.input.Pointer;
import dev.pekoe.testing.CellarGame;
import dev.pekoe.testing.CellarGame.Heap;
import dev.pekoe.testing.CellarGame.Place;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testkit.Playtest;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScenesTest {
  private final Playtest game = Playtest.start(new CellarGame()).run(1);
  private final World world = game.world();

  private Playtest enterLevel() {
    return game.choose("1").runUntil(now -> SCENES.current(now) == Place.LEVEL, 60);
  }

  private int heaps() {
    return world.query(Heap.class).count();
  }

  @Test
  void aSceneIsBuiltOnceAndItsSystemsRunOnlyInIt() {
    game.tap(DIG).run(5);
    assertThat(heaps()).isZero();
    enterLevel();
    assertThat(SCENES.age(world)).isZero();
    game.run(40);
    assertThat(heaps()).isEqualTo(2);
    assertThat(SCENES.age(world)).isEqualTo(40);
  }

  @Test
  void entitiesEndWithTheirSceneUnlessTheyLast() {
    Entity player = world.single(Player.class);
    enterLevel().run(1);
    List<Entity> first = world.query(Heap.class).entities();
    SCENES.go(world, Place.LEVEL, 0);
    game.run(1);
    assertThat(first).hasSize(2).noneMatch(world::isAlive);
    assertThat(heaps()).isEqualTo(2);
    assertThat(world.isAlive(player)).isTrue();
  }

  @Test
  void playStandsStillWhileThePictureFadesOut() {
    enterLevel().run(30);
    SCENES.go(world, Place.MAP, 1);
    game.tap(DIG).run(30);
    assertThat(SCENES.current(world)).isEqualTo(Place.LEVEL);
    assertThat(SCENES.isChanging(world)).isTrue();
    assertThat(heaps()).isEqualTo(2);
    game.run(1);
    assertThat(SCENES.current(world)).isEqualTo(Place.MAP);
    assertThat(heaps()).isZero();
  }

  @Test
  void aChangeAskedForInSetUpStillBeginsItsScene() {
    Playtest early = Playtest.start(new CellarGame());
    SCENES.go(early.world(), Place.LEVEL, 0);
    assertThat(early.run(1).world().query(Heap.class).count()).isEqualTo(2);
  }

  @Test
  void aPressShowsThePageAndTheNextTurnsItWhilePlayWaits() {
    enterLevel().tap(TALK).run(2);
    assertThat(Speech.page(world)).startsWith("There are two");
    game.tap(TALK).tap(DIG).run(1);
    assertThat(Speech.page(world)).startsWith("There are two");
    game.tap(TALK).run(60);
    assertThat(Speech.page(world)).isEqualTo("<b>Dig</b> & go.");
    assertThat(game.events(Speech.Ended.class)).isEmpty();
    game.tap(TALK).run(5);
    assertThat(Speech.isOpen(world)).as("the closing press starts no new talk").isFalse();
    assertThat(game.events(Speech.Ended.class)).containsExactly(new Speech.Ended("Owl"));
    assertThat(heaps()).isEqualTo(2);
  }

  @Test
  void mashingTheKeyNeverReopensTheBoxOnTheTickThatItCloses() {
    enterLevel().tap(TALK).run(1);
    for (int press = 0; press < 20; press++) {
      game.tap(TALK).run(1);
    }
    game.run(1);
    assertThat(Speech.isOpen(world)).isFalse();
    assertThat(game.events(Speech.Ended.class)).hasSize(1);
  }

  @Test
  void theBoxDrawsEveryWordOfItsPage() {
    Session session = new Session(new CellarGame(), 1);
    Speech.say(session.world(), "Owl", "one two three ".repeat(60).trim());
    session.step(1200);
    RecordingSurface surface = new RecordingSurface();
    session.draw(
        new Graphics(surface, session.world(), session.simulation().interpolation, keys -> "T"),
        Viewport.fit(640, 360, 640, 360),
        1);
    List<String> texts = surface.texts.subList(surface.texts.indexOf("Owl"), surface.texts.size());
    assertThat(String.join(" ", texts)).isEqualTo("Owl " + "one two three ".repeat(60) + "T ▸");
  }

  @Test
  void aLockedChoiceCannotBeTaken() {
    assertThatThrownBy(() -> game.choose("2")).hasMessageContaining("\"2\" is locked");
  }

  @Test
  void thePointerWorksTheActionsOnItsButton() {
    enterLevel().point(5, 6).holdPointer().run(3);
    assertThat(InputState.of(world).pointer()).isEqualTo(new Pointer(5, 6, true, false, 0));
    game.point(7, 8).releasePointer().run(1);
    assertThat(InputState.of(world).pointer()).isEqualTo(new Pointer(7, 8, false, false, 0));
    assertThat(heaps()).isEqualTo(1);
  }

  @Test
  void usingEitherBeforeInstallingItSaysSo() {
    World bare = new World(1, 60);
    assertThatThrownBy(() -> SCENES.go(bare, Place.MAP)).hasMessageContaining("install");
    assertThatThrownBy(() -> Speech.say(bare, "", "Hello")).hasMessageContaining("install");
  }

  @Test
  void seekingAndDrawingChangeNothing() {
    Playtest.assertDeterministic(CellarGame::new);
  }
}
