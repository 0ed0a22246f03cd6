package dev.pekoe.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.Music;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.faulty.Forgetful;
import dev.pekoe.ui.Dialog;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AssetCheckTest {
  private final PrintStream realErr = System.err;
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private record Careless(boolean drawingFails) implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("careless", "Careless").picture("assets/card.png");
    }

    @Override
    public void setUp(World world, Schedule systems) {
      world.spawn(new Position(-5000, 0), new Sprite("assets/off screen.png"));
      world.spawn(new Position(0, 0), new Sprite("assets/nowhere.json#run"));
      world.spawn(new Position(0, 0), new Sprite("assets/paddle_left.svg"));
      systems.add("play", w -> AudioManager.of(w).play("assets/lazer.wav"));
    }

    @Override
    public void draw(World world, Graphics graphics) {
      if (drawingFails) {
        throw new IllegalStateException("no hero");
      }
      graphics.backdrop("assets/sky.png");
      graphics.font("assets/script.woff2");
      graphics.text("Hello", 0, 0, 10, Align.LEFT, 0);
      graphics.image("assets/wall.wav", 0, 0, 1, 1, 0);
    }

    @Override
    public Music music(World world) {
      return new Music(new Song(120).beats("assets/gong.wav", 1, 1, "0"), 0);
    }

    @Override
    public Dialog dialog(World world) {
      return new Dialog("Well?", List.of(), List.of(new Dialog.Choice("Yes", "", "icon.png")));
    }
  }

  @BeforeEach
  void listen() {
    System.setErr(new PrintStream(err, true, UTF_8));
  }

  @AfterEach
  void stopListening() {
    System.setErr(realErr);
  }

  @Test
  void aMissingAssetFailsTheTestAndEachIsNamed() {
    assertThatThrownBy(() -> Playtest.start(new Careless(false)).run(60))
        .isInstanceOf(AssertionError.class)
        .message()
        .hasLineCount(9)
        .contains("card.png", "off screen.png", "nowhere.json#run", "sky.png", "script.woff2")
        .contains("gong.wav", "icon.png", "wall.wav: it is a sound")
        .contains("lazer.wav: the build has no such file. Did you mean assets/laser.wav?");
  }

  @Test
  void drawingThatFailsOrChangesTheWorldChangesNoResult() {
    Playtest careless = Playtest.start(new Careless(true));
    assertThatThrownBy(() -> careless.run(1)).hasMessageContaining("lazer.wav");
    assertThat(careless.run(59).world().tick()).isEqualTo(60);
    Session undrawn = new Session(new Forgetful(true), 1);
    undrawn.step(60);
    assertThat(Playtest.start(new Forgetful(true)).run(60).world().hash())
        .isEqualTo(undrawn.world().hash());
    assertThat(err.toString(UTF_8)).contains("no hero", "should only read");
  }

  @Test
  void theArcadeLacksNothing() {
    for (Game game : List.of(new ShardstormGame(), new PongGame(), new ShipGame())) {
      Playtest.start(game).autoplay().run(600);
    }
    assertThat(err.toString(UTF_8)).doesNotContain("Playtest");
  }
}
