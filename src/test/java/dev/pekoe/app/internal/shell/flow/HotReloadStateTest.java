package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.runtime.sim.RecordedInput;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HotReloadStateTest {
  @Test
  void theInputsOfAnyGameBringItBackToTheSameMoment() {
    for (Game game : Arcade.games()) {
      Map<String, Integer> options = game instanceof PongGame ? Map.of("players", 2) : Map.of();
      Session played = new Session(game, 9, options).autoplay();
      InputLog log = played.simulation().inputLog();
      int ticks = played.step(2500);
      HotReloadState read =
          HotReloadState.read(
              HotReloadState.write(new RunConfig(game, 9, options, ""), true, log.tape(ticks)),
              game);
      Session replayed = new Session(game, read.run().seed(), read.run().options());
      replayed.simulation().run(ticks, new RecordedInput(read.ticks()), TickMode.PLAY);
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
            List.of(128, 255, 255, 255, 255),
            true,
            GridPointer.of(0.5, -3, true, false, 2),
            List.of());
    TapeWriter tape = new TapeWriter(1);
    tape.add(List.of(frame));
    String text = HotReloadState.write(new RunConfig(ship, 1, Map.of(), ""), false, tape);
    assertThat(HotReloadState.read(text, ship).ticks()).containsExactly(List.of(frame));
    InputFrame moved =
        HotReloadState.read(text.replace("Up\nLeft", "Left\nUp"), ship).ticks().get(0).get(0);
    assertThat(List.of(moved.held(), moved.strengths().get(1))).containsExactly(2, 128);
    assertThat(HotReloadState.read(text.substring(0, 20), ship)).isNull();
    assertThat(HotReloadState.read(text, new PongGame())).isNull();
  }
}
