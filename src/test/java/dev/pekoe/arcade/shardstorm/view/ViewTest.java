package dev.pekoe.arcade.shardstorm.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Picture;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.testing.RecordingSurface;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is drawn: labels, prompts, rims, and the pictures on cards. */
class ViewTest {
  private static final Viewport SCREEN = new Viewport(Arena.WIDTH, Arena.HEIGHT, 480, 270);

  private final RecordingSurface surface = new RecordingSurface();

  private static Session start(Map<String, Integer> options) {
    return new Session(new ShardstormGame(), 1, options);
  }

  private Graphics graphicsOf(Session session) {
    return new Graphics(
        surface, session.world(), session.simulation().interpolation, keys -> "key");
  }

  /** The texts of a frame in every six ticks. */
  private List<String> watch(Session session, int ticks, boolean replay) {
    Graphics graphics = graphicsOf(session);
    graphics.setWatched(replay);
    surface.texts.clear();
    for (int tick = 0; tick < ticks; tick += 6) {
      session.step(6);
      session.draw(graphics, SCREEN, 1);
    }
    return List.copyOf(surface.texts);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void armourIsAnnouncedOnlyWhereThereIsSomeAndOnlyOnceItHasCome(int difficulty) {
    Session session = start(Map.of("wave", 7, "difficulty", difficulty, "upgrades", 0));
    assertThat(watch(session, 60, false)).noneMatch(text -> text.contains("armour"));
    List<String> texts = watch(session, 480, false);
    assertThat(texts.contains(Hazard.ARMOURED.title)).isEqualTo(difficulty > 1);
    assertThat(texts.contains(Hazard.WARDEN.title)).isEqualTo(difficulty == 1);
  }

  @Test
  void aLabelGoesOnceItHasBeenUpForLongEnough() {
    List<String> texts = watch(start(Map.of("wave", 2)), 480, false);
    // Each is drawn twice, with its shadow, in ten frames a second.
    assertThat(texts.stream().filter("Bumper"::equals).count()).isBetween(98L, 104L);
  }

  @Test
  void aReplayHasNoPromptsOrLabels() {
    for (Map<String, Integer> options : List.of(Map.of("wave", 1), Map.of("trick", 1))) {
      assertThat(watch(start(options).autoplay(), 300, false))
          .anyMatch(text -> text.contains("with key"));
      assertThat(watch(start(options).autoplay(), 300, true))
          .isNotEmpty()
          .noneMatch(
              text ->
                  text.contains("key")
                      || text.contains("Retry")
                      || text.equals(Hazard.VOLATILE.title));
    }
  }

  @Test
  void allThatHurtsHasAWhiteSilhouetteAndNothingElseHas() {
    Session session = start(Map.of("wave", 12)).autoplay();
    session.step(400);
    session.draw(graphicsOf(session), SCREEN, 1);
    assertThat(surface.looks.stream().filter(look -> look.flash() == 1))
        .hasSize(
            session.world().query(Rock.class).count() + session.world().query(Foe.class).count());
  }

  @Test
  void eachRankOfEachUpgradeHasItsOwnPictureWhichMoves() {
    Session session = start(Map.of());
    Graphics graphics = graphicsOf(session);
    Map<Picture, List<Object>> films = new HashMap<>();
    for (int frame = 0; frame < 9; frame++) {
      session.step(20);
      for (Upgrade upgrade : Upgrade.values()) {
        for (int rank = 1; rank <= Upgrade.TOP_RANK; rank++) {
          Picture picture = UpgradePictures.of(upgrade, rank, 0);
          surface.images.clear();
          surface.texts.clear();
          surface.circles = 0;
          graphics.frame(SCREEN, 0, picture);
          films
              .computeIfAbsent(picture, first -> new ArrayList<>())
              .add(List.copyOf(surface.images) + " " + surface.texts + surface.circles);
        }
      }
    }
    assertThat(films).hasSize(30);
    assertThat(films.values()).allMatch(film -> new HashSet<>(film).size() > 1);
  }
}
