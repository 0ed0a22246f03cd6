package dev.pekoe.app.internal.runtime.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.ui.Dialog;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandValidatorTest {
  private static final class ShopGame implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("shop", "Shop").seats(2);
    }

    @Override
    public void setUp(World world, Schedule systems) {}

    @Override
    public Dialog dialog(World world) {
      return new Dialog(
          "Buy",
          List.of(),
          List.of(
              new Dialog.Choice("Nothing", "", ""),
              new Dialog.Choice("A hat", "", "").withValue(80),
              new Dialog.Choice("A crown", "", "").withValue(90).locked(true)));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "80, 1", "1, 0", "90, 0", "2, 0"})
  void anAnswerCountsOnlyIfAnOpenChoiceHasItsValue(int value, int kept) {
    InputFrame frame =
        InputFrame.IDLE.withCommands(List.of(new SentCommand(SentCommand.ANSWER, value, "")));
    assertThat(CommandValidator.allowed(frame, 0, new Session(new ShopGame(), 1)).commands())
        .hasSize(kept);
  }
}
