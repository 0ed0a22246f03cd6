package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Clip;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.RecordingSurface.Drawn;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PixelArtTest {
  private static final PixelFont FONT =
      new PixelFont("assets/player_ship.png", 8, 9).row("AI", "63").row("1", "4");

  private final World world = new Session(new ShipGame(), 0).world();

  /** A unit is three pixels. */
  private RecordingSurface draw(Consumer<Graphics> scene) {
    RecordingSurface surface = new RecordingSurface();
    Graphics graphics = new Graphics(surface, world, new Interpolation(), actions -> "");
    graphics.frame(
        new Viewport(100, 100, 300, 300, true),
        new Camera(50, 50, 1),
        0,
        () -> scene.accept(graphics));
    return surface;
  }

  @ParameterizedTest
  @CsvSource({"LEFT, 20", "CENTER, 14", "RIGHT, 7"})
  void lettersComeFromTheirCellsAndStayOnTheGrid(Align align, double left) {
    assertThat(draw(graphics -> FONT.draw(graphics, "IA1", 20, 10, align, 0xff0000)).regions)
        .extracting(
            one -> one.region().left(),
            one -> one.region().top(),
            Drawn::left,
            Drawn::top,
            Drawn::tint)
        .containsExactly(
            tuple(8, 0, 3 * left, 30.0, 0xff0000),
            tuple(0, 0, 3 * (left + 3), 30.0, 0xff0000),
            tuple(0, 9, 3 * (left + 9), 30.0, 0xff0000));
  }

  @Test
  void aCharacterThatTheFontLacksIsDrawnAsTextInOneCell() {
    assertThat(draw(graphics -> FONT.draw(graphics, "Aろ", 0, 0, Align.LEFT, 0)).texts)
        .containsExactly("ろ");
    assertThat(FONT.width("Aろ")).isEqualTo(6 + 8);
    assertThat(FONT.enlarged(2).width("Aろ")).isEqualTo(2 * (6 + 8));
  }

  @Test
  void aLetterWithAMarkAndAnEmojiAreEachDrawnWhole() {
    String text = "A\u0301🇯🇵😀A";
    assertThat(draw(graphics -> FONT.draw(graphics, text, 0, 0, Align.LEFT, 0)).texts)
        .containsExactly("A\u0301", "🇯🇵", "😀");
    assertThat(FONT.width(text)).isEqualTo(3 * 8 + 6);
  }

  @ParameterizedTest
  @CsvSource({"BC, 5", "BC, 555", "BC, 5x"})
  void aRowNeedsAWidthForEachCharacter(String characters, String widths) {
    assertThatThrownBy(() -> FONT.row(characters, widths))
        .hasMessage("Row 3 of assets/player_ship.png needs one digit for each of its characters");
  }

  @Test
  void particlesAreSquares() {
    Effects.of(world).burst(new Position(50, 50), new Burst(10, 10, 2, 1, 0));
    RecordingSurface surface = draw(graphics -> {});
    assertThat(surface.circles).isZero();
    assertThat(surface.rectangles).isEqualTo(1 + 10);
  }

  @Test
  void anEffectPlaysItsAnimationFromTheStartAndThenGoes() {
    AssetManager assets = AssetManager.of(world);
    assets.addClip("puff", new Clip(List.of("small", "large"), List.of(0.1, 0.2), false));
    assets.setSize("small", new AssetManager.Size(4, 4));
    assets.setSize("large", new AssetManager.Size(8, 8));
    Effects effects = Effects.of(world);
    effects.advance(5);
    effects.animate(new Position(10, 20), "puff", 0.2, 1);
    assertThat(draw(graphics -> {}).images)
        .containsExactly(new RecordingSurface.Image("small", 30, 60, 12, 0, 1));
    effects.advance(0.15);
    assertThat(draw(graphics -> {}).images)
        .containsExactly(new RecordingSurface.Image("large", 30, 60, 24, 0, 1));
    effects.advance(0.1);
    assertThat(draw(graphics -> {}).images).isEmpty();
  }
}
