package dev.pekoe.web.internal.page;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.TouchPad;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.web.internal.devices.TouchControls;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.Hints;
import dev.pekoe.web.internal.screens.WidgetPanel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All around the game that names its controls, and so follows the device and the bindings. */
record ControlsDisplay(Devices devices, Hints hints, TouchControls touch, WidgetPanel widgets) {
  void show(@Nullable Play play) {
    Bindings bindings = play == null || play.isWatched() ? null : play.bindings;
    Dom.byId("app").setAttribute("data-device", devices.lastUsed().name());
    hints.show(bindings, hint -> play != null && play.lists(hint));
    showTouch(play);
    widgets.relabel(bindings);
  }

  /** Call it on every frame, since a game's own touch buttons follow its world. */
  void refresh(@Nullable Play play) {
    if (!Objects.equals(ownButtonsOf(play), touch.shown())) {
      showTouch(play);
    }
    var labels = play == null ? null : play.bindings.info.listing().touchLabels;
    if (play != null && labels != null) {
      touch.relabel(usual -> labels.apply(play.session.world(), usual));
    }
  }

  private void showTouch(@Nullable Play play) {
    touch.show(play != null && isTouched(play) ? play.bindings : null, ownButtonsOf(play));
  }

  private boolean isTouched(Play play) {
    return devices.lastUsed() == Devices.Kind.TOUCH && !play.isWatched() && !play.isEditor();
  }

  private @Nullable TouchButtons ownButtonsOf(@Nullable Play play) {
    if (play == null || !isTouched(play) || !TouchPad.hasOwnButtons(play.bindings)) {
      return null;
    } else if (TouchPad.isShared(play.bindings)) {
      return play.bindings.info.listing().seatsTouchButtons;
    }
    return Objects.requireNonNull(play.bindings.info.listing().touchButtons)
        .apply(play.session.world());
  }
}
