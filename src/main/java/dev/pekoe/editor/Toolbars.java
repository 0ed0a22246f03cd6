package dev.pekoe.editor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The controls around an editor's picture. The page arranges them to suit the window.
 *
 * @param actions a few buttons for the whole level, such as undo
 * @param modes a few buttons that choose what a press on the picture does
 * @param options what belongs to the present mode or selection. These lie over the picture's foot
 * @param escape what Esc does, or null to have it open the page's menu
 */
public record Toolbars(
    List<Tool> actions, List<Tool> modes, List<Tool> options, @Nullable Runnable escape) {
  static final Toolbars NONE = new Toolbars(List.of(), List.of(), List.of(), null);
}
