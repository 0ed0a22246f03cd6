package dev.pekoe.app;

import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the controls on screen that send commands, for frames. Games know them by name. */
final class ControlIds {
  private final Game game;
  private final World world;

  ControlIds(Game game, World world) {
    this.game = game;
    this.world = world;
  }

  int idOf(String name) {
    Dialog dialog = game.dialog(world);
    if (dialog != null && dialog.title().equals(name)) {
      return SentCommand.ANSWER;
    }
    int place = fieldLabels().indexOf(name);
    return place < 0 ? SentCommand.OWN : place + 1;
  }

  @Nullable String nameOf(int id) {
    if (id == SentCommand.ANSWER) {
      Dialog dialog = game.dialog(world);
      return dialog == null ? null : dialog.title();
    }
    List<String> labels = fieldLabels();
    return id > 0 && id <= labels.size() ? labels.get(id - 1) : null;
  }

  private List<String> fieldLabels() {
    List<String> labels = new ArrayList<>();
    for (Widget widget : game.widgets(world, new Stats(0, 0, 0))) {
      if (widget instanceof Widget.NumberField) {
        labels.add(widget.label());
      }
    }
    return labels;
  }
}
