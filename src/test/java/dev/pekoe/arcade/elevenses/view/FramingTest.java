package dev.pekoe.arcade.elevenses.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.graphics.Camera;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramingTest {
  @ParameterizedTest
  @CsvSource({"720, 0", "720, 300", "720, 640", "360, 0", "360, 640"})
  void theLoadTheServantAndTheNextSecondOfFloorAreAlwaysInView(double height, double speed) {
    for (int number = 1; number <= Tracks.COUNT; number++) {
      Track track = Tracks.get(number);
      Ground ground = new Ground(track);
      Course course = new Course(track, ground);
      for (double x = ground.startX(); x < ground.finishX(); x += 70) {
        double floor = ground.heightAt(x);
        Camera camera =
            Framing.following(
                course, new Position(x, floor - 52), new Velocity(speed, 0), height, false);
        assertThat(camera.toScreen(new Position(ground.right(), floor)).x())
            .as("the wall behind the table")
            .isGreaterThan(Shot.WIDTH / 2);
        assertShows(camera, height, number, x, floor - 230);
        assertShows(camera, height, number, x - 220, floor);
        // Past a gap may lie the far end of a dumb waiter, which is longer in coming.
        for (double ahead = x;
            ahead < x + Math.max(400, speed) && ground.surfaceAt(ahead) != Surface.GAP;
            ahead += 50) {
          assertShows(camera, height, number, ahead, ground.heightAt(ahead));
        }
      }
    }
  }

  private static void assertShows(Camera camera, double height, int track, double x, double y) {
    Position shown = camera.toScreen(new Position(x, y));
    assertThat(Math.abs(shown.x()) < Shot.WIDTH / 2 && Math.abs(shown.y()) < height / 2)
        .as("(%s, %s) on track %s", x, y, track)
        .isTrue();
  }
}
