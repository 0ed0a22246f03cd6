package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.FlexibleScreen;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.motion.Position;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlexibleScreenTest {
  private static final ScreenSize LEAST = new ScreenSize(400, 200);
  private static final ScreenSize MOST = new ScreenSize(600, 800);

  private static final class Clicked implements Game {
    final List<Object> told = new ArrayList<>();

    @Override
    public GameInfo info() {
      return new GameInfo("clicked", "Clicked")
          .screen(500, 200, 0)
          .flexibleScreen(LEAST, MOST)
          .clickCommand(
              (world, at, screen) -> {
                told.addAll(List.of(at, screen));
                return null;
              });
    }

    @Override
    public void setUp(World world, Schedule systems) {}

    @Override
    public void draw(World world, Graphics graphics) {}
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 400, false, 500, 200, 1000, 400",
    "800, 1000, false, 400, 500, 800, 1000",
    "2000, 400, false, 600, 200, 1200, 400",
    "200, 1000, false, 400, 800, 200, 400",
    "1001, 501, true, 500, 250, 1000, 500",
    "0, 0, false, 400, 400, 1, 1"
  })
  void itFillsItsRoomAsFarAsItMayGrow(
      int roomWidth, int roomHeight, boolean art, int width, int height, int wide, int high) {
    assertThat(new FlexibleScreen(LEAST, MOST).fit(roomWidth, roomHeight, art))
        .isEqualTo(new Viewport(width, height, wide, high, art));
  }

  @Test
  void thePointerIsMeasuredOnTheScreenThatIsOnShow() {
    Clicked game = new Clicked();
    Tab tab = new Tab(new MapStore(), "game=clicked", game);
    tab.frames(2);
    tab.flow.play().simulation.shownScreen = new Viewport(400, 800, 200, 400);
    tab.router.point(0.25, 0.75);
    tab.router.pointerDown();

    assertThat(game.told).containsExactly(new Position(100, 600), new ScreenSize(400, 800));
    // The usual screen stays in the middle of the world.
    assertThat(tab.flow.play().placeAt(0.25, 0.75)).isEqualTo(new Position(150, 300));
  }

  @Test
  void sizesInTheWrongOrderAreRefused() {
    assertThatThrownBy(() -> new GameInfo("a", "A").flexibleScreen(MOST, LEAST))
        .hasMessageContaining("no smaller");
  }
}
