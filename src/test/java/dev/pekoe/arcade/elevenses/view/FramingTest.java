package dev.pekoe.arcade.elevenses.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.View;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramingTest {
  @ParameterizedTest
  @CsvSource({
    "1280, 720",
    "1280, 360",
    "960, 720",
    "960, 1440",
    "960, 360",
    "960, 600",
    "1760, 720"
  })
  void theLoadTheServantAndTheNextSecondOfFloorAreAlwaysInView(double width, double height) {
    for (double speed : new double[] {0, 300, 640}) {
      assertShowsWhatIsComing(new View(0, 0, 0, width, height), speed);
    }
  }

  private static void assertShowsWhatIsComing(View view, double speed) {
    for (int number = 1; number <= Tracks.COUNT; number++) {
      Track track = Tracks.get(number);
      Ground ground = new Ground(track);
      Course course = new Course(track, ground);
      for (double x = ground.startX(); x < ground.finishX(); x += 70) {
        double floor = ground.heightAt(x);
        Camera camera =
            Framing.following(
                course, new Position(x, floor - 52), new Velocity(speed, 0), view, false);
        assertThat(camera.toScreen(new Position(ground.right(), floor)).x())
            .as("the wall behind the table")
            .isGreaterThan(view.width() / 2);
        assertShows(camera, view, number, x, floor - 230);
        assertShows(camera, view, number, x - 220, floor);
        // Past a gap may lie the far end of a dumb waiter, which is longer in coming.
        for (double ahead = x;
            ahead < x + Math.max(400, speed) && ground.surfaceAt(ahead) != Surface.GAP;
            ahead += 50) {
          assertShows(camera, view, number, ahead, ground.heightAt(ahead));
        }
      }
    }
  }

  private static void assertShows(Camera camera, View view, int track, double x, double y) {
    Position shown = camera.toScreen(new Position(x, y));
    assertThat(Math.abs(shown.x()) < view.width() / 2 && Math.abs(shown.y()) < view.height() / 2)
        .as("(%s, %s) on track %s", x, y, track)
        .isTrue();
  }
}
