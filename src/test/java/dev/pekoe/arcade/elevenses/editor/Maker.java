package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.editor.Tool;
import dev.pekoe.editor.Toolbars;
import dev.pekoe.editor.Workbench;
import dev.pekoe.input.Action;
import dev.pekoe.motion.Position;
import dev.pekoe.testkit.Playtest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A player at the editor, with no page. Places are in the world. */
final class Maker {
  final TrackEditor editor = new TrackEditor();
  final Workbench workbench = editor.workbench;
  final Editing editing = editor.editing;
  Playtest keys = Playtest.start(editor).run(1);

  Track track() {
    return editor.document.track();
  }

  Ground ground() {
    return editor.document.course().ground();
  }

  Track saved() {
    return Track.read(Objects.requireNonNull(workbench.current()).bytes());
  }

  /** Those of the card if one is open, and otherwise those of the toolbars. */
  List<Tool> tools() {
    Workbench.Card card = workbench.card();
    if (card != null) {
      return card.tools().get();
    }
    Toolbars bars = workbench.toolbars();
    List<Tool> all = new ArrayList<>(bars.options());
    all.addAll(bars.modes());
    all.addAll(bars.actions());
    return all;
  }

  <T extends Tool> T tool(Class<T> type, String label) {
    return tools().stream()
        .filter(tool -> type.isInstance(tool) && tool.label().equals(label))
        .map(type::cast)
        .findFirst()
        .orElseThrow(() -> new AssertionError("No " + label + " among " + tools()));
  }

  Maker press(String... labels) {
    for (String label : labels) {
      tool(Tool.Button.class, label).press().run();
      keys.run(1);
    }
    return this;
  }

  Maker slide(String label, int value) {
    tool(Tool.Slider.class, label).set().accept(value);
    return this;
  }

  String note() {
    return workbench.toolbars().options().get(0).label();
  }

  /** Presses at x, y, and moves through each further pair. With one pair it is a tap. */
  Maker drag(double... places) {
    editing.camera.showGroundAt(editor.document.course(), places[0]);
    for (int i = 0; i < places.length; i += 2) {
      Position at = editing.camera.toScreen(places[i], places[i + 1]);
      if (i == 0) {
        editing.press(at.x(), at.y(), false);
      } else {
        editing.move(at.x(), at.y());
      }
    }
    editing.release();
    return this;
  }

  Maker add(ContraptionKind kind, double x) {
    return press("Add", kind.label).drag(x, ground().heightAt(x) - 40);
  }

  Maker hold(Action key, int ticks) {
    keys.hold(key).run(ticks).release(key).run(1);
    return this;
  }

  Maker open(Track track) {
    workbench.open(track.toBytes());
    keys = Playtest.start(editor).run(1);
    return this;
  }

  /** Presses Drive, and has the bot drive for up to a minute. */
  boolean botFinishes() {
    press("Drive");
    Workbench.Run run = Objects.requireNonNull(workbench.takeRun());
    Session session = Session.withData(new ElevensesGame(), 0, run.options(), run.data());
    session.autoplay().step(3600);
    return session.isOver();
  }
}
