package dev.pekoe.editor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The controls around an editor's canvas. The page arranges them to fit the window.
 *
 * @param actions a few buttons that apply to the whole level, such as undo
 * @param modes a few buttons that choose what a press on the canvas does
 * @param options the controls for the current mode or selection. They cover the bottom of the
 *     canvas
 * @param escape called when Esc is pressed, or null to let Esc open the page's menu
 */
public record Toolbars(
    List<Tool> actions, List<Tool> modes, List<Tool> options, @Nullable Runnable escape) {
  static final Toolbars NONE = new Toolbars(List.of(), List.of(), List.of(), null);
}
