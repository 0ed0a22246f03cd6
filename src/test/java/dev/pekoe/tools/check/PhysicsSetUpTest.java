package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.assets.AssetFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhysicsSetUpTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Physics.install(w); | Sample.java:2: Physics.install(world) adds no system
          w.spawn(new RigidBody()); | Sample.java:2: this makes a RigidBody
          s.add("move", v -> {}); Physics.install(w, s); | Sample.java:2: this system is named "move"
          s.add("collide", v -> {}); Physics.install(w, s); | Sample.java:2: this system is named "collide"
          Physics.install(w); dev.pekoe.platformer.Platformer.addTo(s); |
          s.add("move", v -> { if (v.tick() > 99) { Motion.move(v); } }); Physics.install(w, s); |
          Physics.install(w); s.add("step", Motion::move); |
          """)
  void theBuildFailsOnlyIfNothingCanMoveTheBodies(String setUp, String error) throws IOException {
    List<String> habit = List.of("| " + setUp + " | | |");
    String errors =
        BuildCheck.of(
                SampleGames.write(folder, habit, ""),
                SampleGames.classPath(folder),
                AssetFolder.EMPTY)
            .errors();
    if (error == null) {
      assertThat(errors).isEmpty();
    } else {
      assertThat(errors).contains(error).hasLineCount(2);
    }
  }
}
