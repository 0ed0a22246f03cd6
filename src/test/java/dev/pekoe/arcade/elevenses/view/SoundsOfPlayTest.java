package dev.pekoe.arcade.elevenses.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.ecs.World;
import dev.pekoe.testkit.Playtest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SoundsOfPlayTest {
  @Test
  void everySoundHasItsFile() {
    for (Sound sound : Sound.values()) {
      assertThat(Path.of(sound.key)).isRegularFile();
    }
  }

  @Test
  void chinaRingsLouderTheHarderItIsStruck() {
    World world = new Session(new ElevensesGame(), 0, Map.of("track", 1)).world();
    AudioManager.of(world).drain();
    for (double force : new double[] {0.05, 0.4, 1}) {
      Feedback.strike(world, 0, Look.CUP, force);
    }

    List<Double> volumes = AudioManager.of(world).drain().stream().map(SoundCue::volume).toList();
    assertThat(volumes).hasSize(3).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void theWheelsAreSilentUntilTheyTurnAndARewindHasItsOwnSound() {
    Playtest play = Playtest.start(new ElevensesGame(), 0, Map.of("track", 1)).run(60);
    assertThat(play.sounds()).doesNotContain(Sound.ROLL.key);

    play.hold(Keys.DRIVE).run(90).assertPlayed(Sound.ROLL.key);
    play.hold(Keys.REWIND).run(20).assertPlayed(Sound.REWIND.key);
  }
}
