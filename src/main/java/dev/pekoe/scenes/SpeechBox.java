package dev.pekoe.scenes;

import dev.pekoe.app.internal.runtime.sim.Overlays;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Graphemes;
import dev.pekoe.input.Action;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import java.util.List;

/** Draws what is being said. The box grows to fit its page, so no text is ever cut off. */
@DeterminismExempt("it only draws")
final class SpeechBox implements Overlays.Overlay {
  /** The height of a line of text, as a share of the screen's. */
  private static final double TEXT_SHARE = 1.0 / 22;

  /** A page that would cover more of the screen than this gets smaller text. */
  private static final double TALLEST_SHARE = 0.8;

  /** That of the speech system in the schedule. */
  final int position;

  private final Action next;

  SpeechBox(Action next, int position) {
    this.position = position;
    this.next = next;
  }

  @Override
  public void draw(World world, Graphics graphics, double width, double height) {
    if (!Speech.isOpen(world)) {
      return;
    }
    Speech.Saying saying = world.state(Speech.Saying.class);
    double margin = height * TEXT_SHARE;
    double size = margin;
    List<String> lines = graphics.wrap(saying.page(), width - 4 * margin, size);
    while ((lines.size() + 2) * size * Graphics.LINE_SPACING > height * TALLEST_SHARE
        && size > graphics.pixel()) {
      size *= 0.9;
      lines = graphics.wrap(saying.page(), width - 4 * margin, size);
    }
    double step = size * Graphics.LINE_SPACING;
    int heading = saying.speaker().isEmpty() ? 0 : 1;
    double tall = (heading + lines.size() + 1) * step + margin;
    double top = height - margin - tall;
    Overlays.Colors colors =
        graphics.display().highContrast()
            ? Overlays.Colors.HIGH_CONTRAST
            : Overlays.of(world).colors;
    graphics.box(width / 2, top + tall / 2, width - 2 * margin, tall, colors.panel());
    graphics.outline(
        width / 2, top + tall / 2, width - 2 * margin, tall, margin / 8, colors.text());
    double y = top + margin / 2 + step / 2;
    graphics.text(saying.speaker(), 2 * margin, y, size, Align.LEFT, colors.accent());
    drawLetters(graphics, saying, lines, 2 * margin, y + heading * step, size, colors.text());
    if (saying.isWhole()) {
      double footY = y + (heading + lines.size()) * step;
      String prompt = graphics.label(next) + " ▸";
      graphics.text(prompt, width - 2 * margin, footY, 0.8 * size, Align.RIGHT, colors.accent());
    }
  }

  /** The whole page is wrapped first, so that no word jumps to the next line as it appears. */
  private static void drawLetters(
      Graphics graphics,
      Speech.Saying saying,
      List<String> lines,
      double x,
      double y,
      double size,
      int ink) {
    int shown = Maths.floor(saying.letters());
    int start = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      start = saying.page().indexOf(line, start);
      String visible = Graphemes.prefix(line, shown - start);
      graphics.text(visible, x, y + i * size * Graphics.LINE_SPACING, size, Align.LEFT, ink);
      start += line.length();
    }
  }

  @Override
  public String words(World world) {
    if (!Speech.isOpen(world)) {
      return "";
    }
    Speech.Saying saying = world.state(Speech.Saying.class);
    return (saying.speaker().isEmpty() ? "" : saying.speaker() + ": ") + saying.page();
  }
}
