package dev.pekoe.web.internal.page;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.web.internal.devices.TouchControls;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.Hints;
import dev.pekoe.web.internal.screens.WidgetPanel;
import org.jspecify.annotations.Nullable;

/** All around the game that names its controls, and so follows the device and the bindings. */
record ControlsDisplay(Devices devices, Hints hints, TouchControls touch, WidgetPanel widgets) {
  void show(@Nullable Play play) {
    Bindings bindings = play == null || play.isWatched() ? null : play.bindings;
    Dom.byId("app").setAttribute("data-device", devices.lastUsed().name());
    hints.show(bindings, play != null && play.listsKeys());
    boolean hasToolbars = play != null && play.isEditor();
    touch.show(devices.lastUsed() == Devices.Kind.TOUCH && !hasToolbars ? bindings : null);
    widgets.relabel(bindings);
  }
}
