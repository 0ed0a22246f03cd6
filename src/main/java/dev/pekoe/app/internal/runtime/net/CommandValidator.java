package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes out of a frame the commands that its seat's own screen could not have sent. Both sides do
 * so to both seats, in the same world, so they agree.
 */
final class CommandValidator {
  private CommandValidator() {}

  static InputFrame allowed(InputFrame frame, int seat, Session session) {
    if (frame.commands().isEmpty()) {
      return frame;
    }
    List<SentCommand> kept = new ArrayList<>(frame.commands());
    kept.removeIf(command -> !allows(command, seat, session.game(), session.world()));
    return frame.withCommands(kept);
  }

  private static boolean offers(Dialog dialog, int value) {
    for (int choice = 0; choice < dialog.choices().size(); choice++) {
      if (dialog.allows(choice) && dialog.answer(choice).value() == value) {
        return true;
      }
    }
    return false;
  }

  private static boolean allows(SentCommand command, int seat, Game game, World world) {
    if (command.id() == SentCommand.ANSWER) {
      Dialog dialog = game.dialog(world);
      return dialog != null && game.seatAsked(world) == seat && offers(dialog, command.value());
    }
    int place = 0;
    for (Widget widget : game.widgets(world, new Stats(0, 0, 0))) {
      if (widget instanceof Widget.NumberField field && ++place == command.id()) {
        return command.value() >= field.min() && command.value() <= field.max();
      }
    }
    return false;
  }
}
