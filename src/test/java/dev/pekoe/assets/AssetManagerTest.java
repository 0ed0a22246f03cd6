package dev.pekoe.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.assets.internal.Clip;
import dev.pekoe.assets.internal.Kinds;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssetManagerTest {
  private final List<String> warnings = new ArrayList<>();
  private final AssetManager assets = new AssetManager(warnings::add);

  @Test
  void anUnknownKeyIsNamedOnceWithTheNearest() {
    assets.declare("assets/ship2.png", Kinds.IMAGE);
    assets.declare("assets/SHIP.PNG", Kinds.IMAGE);
    assets.declare("assets/laser.wav", Kinds.SOUND);
    assets.size("assets/ship.png");
    assets.expect("assets/ship.png", Kinds.IMAGE);
    assets.expect("lazer.wav", Kinds.SOUND);
    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(0)).endsWith("Did you mean assets/SHIP.PNG?");
    assertThat(warnings.get(1)).endsWith("Did you mean assets/laser.wav?");
  }

  @Test
  void aKeyOfAnotherKindIsNamed() {
    assets.declare("assets/laser.wav", Kinds.SOUND);
    assets.markLoaded("assets/laser.wav");
    assets.expect("assets/laser.wav", Kinds.SOUND);
    assertThat(warnings).isEmpty();
    assets.expect("assets/laser.wav", Kinds.IMAGE);
    assertThat(warnings).singleElement().asString().contains("a sound, but is used as an image");
  }

  @Test
  void anAnimationIsLoadedAndHasTheSizeOfItsFirstFrame() {
    assets.setSize("a", new AssetManager.Size(8, 12));
    assets.addClip("run", new Clip(List.of("a", "b"), List.of(0.1, 0.2), true));
    assertThat(assets.isLoaded("run")).isTrue();
    assertThat(assets.size("run")).isEqualTo(new AssetManager.Size(8, 12));
    assertThat(warnings).isEmpty();
  }
}
