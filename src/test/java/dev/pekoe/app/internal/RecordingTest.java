package dev.pekoe.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputFrame;
import dev.pekoe.input.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordingTest {
  @Test
  void theInputsOfAnyGameBringItBackToTheSameMoment() {
    for (Game game : Arcade.games()) {
      Session played = new Session(game, 9).autoplay();
      List<InputFrame> frames = new ArrayList<>();
      played.onInput(frames::add);
      played.step(2500);
      Recording read =
          Recording.read(new Recording(new Run(game, 9, Map.of(), ""), true, frames).write(), game);
      Session replayed = new Session(game, read.run().seed());
      replayed.replay(read.frames());
      assertThat(replayed.world().hash()).isEqualTo(played.world().hash());
    }
  }

  @Test
  void actionsAreFoundByNameAndDamageStartsAfresh() {
    Game ship = new ShipGame();
    InputFrame frame =
        new InputFrame(
            1,
            1,
            0,
            List.of(128, 255, 255, 255, 255),
            true,
            new Pointer(0.1, -3, true, false, 2),
            List.of(new Command("n", 4)));
    String text = new Recording(new Run(ship, 1, Map.of(), ""), false, List.of(frame)).write();
    assertThat(Recording.read(text, ship).frames()).containsExactly(frame);
    InputFrame moved = Recording.read(text.replace("Up\nLeft", "Left\nUp"), ship).frames().get(0);
    assertThat(List.of(moved.held(), moved.strengths().get(1))).containsExactly(2, 128);
    assertThat(Recording.read(text.substring(0, text.length() - 9), ship)).isNull();
    assertThat(Recording.read(text, new PongGame())).isNull();
  }
}
