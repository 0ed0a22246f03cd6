package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Parameter;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.editor.Tool;
import dev.pekoe.editor.Toolbars;
import dev.pekoe.editor.Workbench;
import dev.pekoe.input.Action;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The controls around the picture, for the present mode and selection. */
final class Toolbox {
  private static final double ZOOM_STEP = 1.4;

  private final Editing editing;
  private final Document document;
  private final EditorMenus menus;
  private final Workbench workbench;

  Toolbox(Editing editing, EditorMenus menus, Workbench workbench) {
    this.editing = editing;
    this.menus = menus;
    this.workbench = workbench;
    document = editing.document;
  }

  Toolbars toolbars() {
    boolean busy = editing.selection() != null || editing.mode() == Mode.ADD;
    Runnable escape = editing.isPressed() ? editing::cancel : () -> editing.select(null);
    return new Toolbars(actions(), modes(), options(), busy || editing.isPressed() ? escape : null);
  }

  private static Tool.Button button(String label, String icon, Action key, Runnable press) {
    return new Tool.Button(label, press).withIcon(icon).withShortcut(key);
  }

  private List<Tool> actions() {
    return List.of(
        button("Tracks", Icons.TRACKS, EditorKeys.TRACKS, menus::showTracks),
        button("Title & place", Icons.DETAILS, EditorKeys.DETAILS, menus::showDetails),
        button("Undo", Icons.UNDO, EditorKeys.UNDO, () -> editing.travel(document::undo))
            .enabled(document.canUndo()),
        button("Redo", Icons.REDO, EditorKeys.REDO, () -> editing.travel(document::redo))
            .enabled(document.canRedo()),
        button("Drive", Icons.DRIVE, EditorKeys.DRIVE, this::drive).main());
  }

  private void drive() {
    editing.cancel();
    workbench.play(Map.of(), document.track().toBytes());
  }

  private List<Tool> modes() {
    return List.of(
        mode("Draw", Icons.DRAW, EditorKeys.DRAW, Mode.DRAW),
        mode("Gaps", Icons.SURFACE, EditorKeys.SURFACE, Mode.SURFACE),
        button("Add", Icons.ADD, EditorKeys.ADD, menus::showContraptions)
            .chosen(editing.mode() == Mode.ADD),
        mode("Move", Icons.MOVE, EditorKeys.MOVE, Mode.MOVE),
        button("Zoom out", Icons.ZOOM_OUT, EditorKeys.ZOOM_OUT, () -> zoom(1 / ZOOM_STEP)),
        button("Zoom in", Icons.ZOOM_IN, EditorKeys.ZOOM_IN, () -> zoom(ZOOM_STEP)));
  }

  private Tool mode(String label, String icon, Action key, Mode mode) {
    return button(label, icon, key, () -> editing.setMode(mode)).chosen(editing.mode() == mode);
  }

  private void zoom(double times) {
    editing.zoom(workbench.width() / 2, workbench.height() / 2, times);
  }

  private List<Tool> options() {
    List<Tool> tools = new ArrayList<>(List.of(note()));
    Selection selected = editing.selection();
    if (selected != null) {
      if (selected.isPoint()) {
        addPointTools(tools, selected.index());
      } else {
        addContraptionTools(tools, selected.index());
      }
      tools.add(
          button("Remove", Icons.DELETE, EditorKeys.DELETE, editing::delete)
              .enabled(editing.canDelete()));
    } else if (editing.mode() == Mode.DRAW) {
      addShapes(tools, "Curves", "Ramps", !editing.straight, smooth -> editing.straight = !smooth);
    } else if (editing.mode() == Mode.SURFACE) {
      List<Surface> all = List.of(Surface.GAP, Surface.COBBLES, Surface.POLISH, Surface.FLOOR);
      Surface next = all.get(Maths.floorMod(all.indexOf(editing.surface) + 1, all.size()));
      for (Surface surface : all) {
        Tool.Button button =
            new Tool.Button(surface.label, () -> editing.surface = surface)
                .chosen(editing.surface == surface);
        tools.add(surface == next ? button.withShortcut(EditorKeys.OTHER) : button);
      }
    } else if (editing.mode() == Mode.ADD) {
      tools.add(new Tool.Button("Cancel", () -> editing.select(null)));
    }
    return tools;
  }

  private static void addShapes(
      List<Tool> tools, String curve, String corner, boolean smooth, Consumer<Boolean> set) {
    Tool.Button first = new Tool.Button(curve, () -> set.accept(true)).withIcon(Icons.CURVE);
    Tool.Button second = new Tool.Button(corner, () -> set.accept(false)).withIcon(Icons.CORNER);
    tools.add(smooth ? first.chosen(true) : first.withShortcut(EditorKeys.OTHER));
    tools.add(smooth ? second.withShortcut(EditorKeys.OTHER) : second.chosen(true));
  }

  private void addPointTools(List<Tool> tools, int index) {
    addShapes(
        tools,
        "Curve",
        "Corner",
        document.track().ground().get(index).smooth(),
        smooth -> {
          editing.release();
          GroundPoint point = document.track().ground().get(index);
          GroundPoint changed = GroundEdits.with(point, smooth, point.surface());
          document.apply(track -> GroundEdits.setPoint(track, index, changed));
        });
  }

  private void addContraptionTools(List<Tool> tools, int index) {
    Contraption it = document.track().contraptions().get(index);
    for (int i = 0; i < it.values().size(); i++) {
      int number = i;
      Parameter parameter = it.kind().parameters.get(i);
      tools.add(
          new Tool.Slider(
              parameter.label(),
              it.value(i),
              parameter.min(),
              parameter.max(),
              parameter.step(),
              value -> {
                editing.release();
                document.apply(
                    index + " " + parameter.label(),
                    track -> ContraptionEdits.adjust(track, index, number, value));
              }));
    }
    tools.add(button("Copy", Icons.COPY, EditorKeys.COPY, () -> editing.startAdding(it)));
  }

  private Tool.Note note() {
    if (!document.refusal().isEmpty()) {
      return new Tool.Note(document.refusal(), true);
    } else if (document.isUnsaved()) {
      return new Tool.Note(
          "Not saved: this browser's storage is full or blocked. Delete a draft, or export from"
              + " Settings.",
          true);
    }
    String limits = document.usage().warning();
    return limits.isEmpty()
        ? new Tool.Note(hint(), false)
        : new Tool.Note("Nearly full. " + limits, true);
  }

  private String hint() {
    Selection selected = editing.selection();
    if (selected != null) {
      return selected.isPoint()
          ? "Point " + (selected.index() + 1) + " of the ground"
          : document.track().contraptions().get(selected.index()).kind().label;
    }
    return switch (editing.mode()) {
      case DRAW ->
          document.canUndo()
              ? "Draw past the table for a longer track. Drive it to the end to share it."
              : "Drag across the picture to draw the ground.";
      case SURFACE -> "Drag along the ground to change it.";
      case ADD -> editing.model().kind().label + ": press where it goes.";
      case MOVE -> "Drag a contraption, the ground or the table. Drag the sky to look around.";
    };
  }
}
