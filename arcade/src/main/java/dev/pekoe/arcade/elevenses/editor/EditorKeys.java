package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.app.GameInfo;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;

/** The editor's actions. Those that a button shows are not listed under the picture as well. */
final class EditorKeys {
  static final Action LEFT = new Action("Left", "ArrowLeft");
  static final Action RIGHT = new Action("Right", "ArrowRight");
  static final Action UP = new Action("Up", "ArrowUp");
  static final Action DOWN = new Action("Down", "ArrowDown");
  static final Action PRESS = new Action("Press", "Space", "Enter").pad(Pad.A);
  static final Action EXACT = new Action("Exactly", "ShiftLeft", "ShiftRight").pad();
  static final Action PREVIOUS = new Action("Select previous", "KeyQ").pad(Pad.LEFT_BUMPER);
  static final Action NEXT = new Action("Select next", "KeyE").pad(Pad.RIGHT_BUMPER);
  static final Action DRIVE = new Action("Drive", "KeyT").pad(Pad.Y);
  static final Action DRAW = keyOnly("Draw", "Digit1");
  static final Action SURFACE = keyOnly("Surface", "Digit2");
  static final Action ADD = new Action("Add", "Digit3").pad(Pad.X);
  static final Action MOVE = keyOnly("Move", "Digit4");
  static final Action ZOOM_OUT = keyOnly("Zoom out", "Minus", "NumpadSubtract");
  static final Action ZOOM_IN = keyOnly("Zoom in", "Equal", "NumpadAdd");
  static final Action TRACKS = keyOnly("Tracks", "KeyO");
  static final Action DETAILS = keyOnly("Title and place", "KeyI");
  static final Action UNDO = new Action("Undo", "KeyZ").pad(Pad.B);
  static final Action REDO = keyOnly("Redo", "KeyY");
  static final Action COPY = keyOnly("Copy", "KeyC");
  static final Action DELETE = keyOnly("Delete", "Delete", "Backspace");
  static final Action OTHER = keyOnly("Next choice", "KeyF");

  private EditorKeys() {}

  private static Action keyOnly(String name, String... keys) {
    return new Action(name, keys).pad();
  }

  static GameInfo addTo(GameInfo info) {
    return info.control("Cursor", LEFT, UP, DOWN, RIGHT)
        .control("Press", PRESS)
        .unlisted(EXACT)
        .control("Select", PREVIOUS, NEXT)
        .control("Drive", DRIVE)
        .unlisted(DRAW, SURFACE, ADD, MOVE, ZOOM_OUT, ZOOM_IN, TRACKS, DETAILS)
        .unlisted(UNDO, REDO, COPY, DELETE, OTHER);
  }
}
