package dev.pekoe.web.internal.editor;

import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.editor.Tool;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.devices.KeyboardLayout;
import dev.pekoe.web.internal.render.Thumbnails;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The icons, pictures and names of keys on an editor's buttons. */
final class ToolArt {
  private final Flow flow;
  private final InputLabels labels;
  private final Thumbnails thumbnails;

  ToolArt(Flow flow, Devices devices, AssetCache library) {
    this.flow = flow;
    labels = new InputLabels(devices, new KeyboardLayout(() -> {})::printedOn);
    thumbnails = new Thumbnails(Tool.PICTURE_WIDTH, Tool.PICTURE_HEIGHT, library);
  }

  void addTo(HTMLElement element, Tool.Button button) {
    Consumer<Graphics> picture = button.picture();
    if (picture != null) {
      Play play = Objects.requireNonNull(flow.play());
      Graphics graphics =
          new Graphics(
              thumbnails.surface,
              play.session.world(),
              play.simulation.interpolation,
              labels.promptsFor(play.bindings));
      element.appendChild(thumbnails.draw(graphics, play.session.info().background(), picture));
    } else if (!button.icon().isEmpty()) {
      addIcon(element, button.icon());
    }
  }

  /** The first key of an action of the editor that is on show, or nothing. */
  String keyOf(@Nullable Action action) {
    Play play = flow.play();
    List<String> keys = play == null || action == null ? List.of() : play.bindings.keys(action);
    return keys.isEmpty() ? "" : labels.ofKey(keys.get(0));
  }

  String nameOfKey(String code) {
    return labels.ofKey(code);
  }

  @JSBody(
      params = {"parent", "path"},
      script =
          "parent.insertAdjacentHTML('beforeend',"
              + " '<svg viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path/></svg>');"
              + " parent.lastChild.firstChild.setAttribute('d', path);")
  static native void addIcon(HTMLElement parent, String path);
}
