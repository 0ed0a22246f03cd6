package dev.pekoe.arcade.encore.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Ending;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.RecordingSurface.Drawn;
import dev.pekoe.testkit.Playtest;
import dev.pekoe.tools.assets.AssetKeys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewTest {
  private static final List<String> MISSING = new ArrayList<>();
  private static final AssetManager FILES = new AssetManager(MISSING::add);

  @BeforeAll
  static void listAssets() throws IOException {
    AssetKeys.declareFiles(Path.of("assets"), FILES);
    AssetKeys.declareSheets(Path.of("assets"), FILES);
  }

  @AfterEach
  void nothingWasMissing() {
    assertThat(MISSING).isEmpty();
  }

  private static Session in(int room) {
    return new Session(new EncoreGame(), 1, Map.of("room", room));
  }

  private static RecordingSurface draw(Session session) {
    RecordingSurface surface = new RecordingSurface();
    session.draw(
        new Graphics(surface, session.world(), session.simulation().interpolation, keys -> "← Z"),
        new Viewport(320, 180, 320, 180, true),
        1);
    surface.images.forEach(image -> FILES.expect(image.key(), Kinds.IMAGE));
    assertThat(surface.texts).as("characters that the font lacks").isEmpty();
    return surface;
  }

  @Test
  void everyRoomIsDrawnAndHeardWithNothingMissing() {
    for (Room room : Rooms.all()) {
      Session session = in(room.number()).autoplay();
      Phase last = room.number() == Rooms.COUNT ? Phase.APPLAUSE : Phase.CLEARED;
      while (Stage.of(session.world()).phase() != last && session.world().tick() < 9000) {
        session.step(37);
        draw(session);
        AudioManager.of(session.world())
            .drain()
            .forEach(cue -> FILES.expect(cue.key(), Kinds.SOUND));
      }
      Soundtrack.of(session.world()).song().sounds().forEach(key -> FILES.expect(key, Kinds.SOUND));
    }
  }

  @Test
  void theMapMarksARecordThatWasSetWithTheAssist() {
    Room first = Rooms.numbered(1);
    Records records =
        new Records(2, List.of(new Best(first.id(), true, first.goldTicks(), 0, true)));
    Session session = new Session(new EncoreGame(), 1, Map.of(), records);
    session.step(1);
    assertThat(draw(session).images)
        .filteredOn(image -> image.x() < 45 && image.y() > 100)
        .extracting(RecordingSurface.Image::key)
        .contains(Pen.SIGNS + "gold", Pen.SIGNS + "gem", Pen.SIGNS + "assist");
  }

  @Test
  void anUnaidedClearHidesNoAssistedPrizeAndTheTotalsKeepThemApart() {
    Room first = Rooms.numbered(1);
    Room second = Rooms.numbered(2);
    Records records =
        new Records(
            3,
            List.of(
                new Best(first.id(), true, first.goldTicks(), 0, true),
                new Best(first.id(), false, 9999, 0, false),
                new Best(second.id(), true, second.silverTicks(), 0, true)));
    Session session = new Session(new EncoreGame(), 1, Map.of(), records);
    session.step(1);
    assertThat(draw(session).images)
        .filteredOn(image -> image.x() < 45 && image.y() > 100 && image.y() < 150)
        .extracting(image -> image.key().replace(Pen.SIGNS, ""))
        .contains("bronze", "gold", "gem", "assist");
    assertThat(Billing.totals(records)).isEqualTo("{bronze} 1 {silver} 0 {gold} 0 {gem} 0/24");
    assertThat(Billing.assistedTotals(records)).isEqualTo("{assist} {silver} 1 {gold} 1 {gem} 2");

    Records caughtUp =
        records.merge(new Records(3, List.of(new Best(first.id(), false, 1, 0, true))));
    assertThat(Billing.totals(caughtUp)).isEqualTo("{bronze} 0 {silver} 0 {gold} 1 {gem} 1/24");
    assertThat(Billing.assistedTotals(caughtUp)).isEqualTo("{assist} {silver} 1 {gem} 1");
  }

  @Test
  void theWholeCompanyBowsInTheEnding() {
    Session session = in(1);
    session.step(1);
    session.edit(
        world -> {
          world.setState(new Ending(Ending.SHORTEST));
          Place.SCENES.go(world, Place.ENDING, 0);
        });
    session.step(2);
    for (Costume costume : Costume.values()) {
      assertThat(draw(session).images).anyMatch(image -> image.key().equals(costume.key("bow")));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void highContrastLeavesOutTheBackdrop(boolean highContrast, boolean drawn) {
    Session session = in(2);
    Effects.of(session.world()).adapt(new Display(1, false, highContrast, false));
    session.step(1);
    assertThat(backdropOf(session).isEmpty()).isNotEqualTo(drawn);
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void reducedMotionHoldsTheBackdropStillAsARoomScrolls(boolean reducedMotion, boolean moves) {
    Room wide = Rooms.all().stream().filter(room -> room.map().width() > 480).findFirst().get();
    Session session = in(wide.number()).autoplay();
    Effects.of(session.world()).adapt(new Display(1, reducedMotion, false, false));
    // Until the first take, the whole room shows.
    session.step(Phase.READY.ticks + 2);
    List<Drawn> before = backdropOf(session);
    while (Stage.of(session.world()).phase() != Phase.CLEARED && session.world().tick() < 3000) {
      session.step(1);
    }
    assertThat(backdropOf(session).equals(before)).isNotEqualTo(moves);
  }

  private static List<Drawn> backdropOf(Session session) {
    return draw(session).regions.stream()
        .filter(drawn -> drawn.region().image().contains("/backstage-"))
        .toList();
  }

  @Test
  void eachMoveHasASoundOfItsOwn() {
    Playtest play = Playtest.start(new EncoreGame(), 1, Map.of("room", 1)).run(20);
    play.hold(Keys.RIGHT).run(14).release(Keys.RIGHT).tap(Keys.JUMP).run(40).tap(Keys.DASH).run(5);
    assertThat(play.sounds())
        .contains(Sound.STEP.key, Sound.JUMP.key, Sound.LAND.key, Sound.DASH.key);
  }

  @ParameterizedTest
  @CsvSource({"0, 0.00", "1, 0.02", "59, 0.98", "63, 1.05", "3600, 60.00"})
  void ticksAreShownAsSeconds(int ticks, String shown) {
    assertThat(Lettering.seconds(ticks)).isEqualTo(shown);
  }
}
