package dev.pekoe.ui;

import java.util.List;

/**
 * A question shown over a game, which keeps running. The answer comes as a {@code Command} that is
 * named after the title, and whose value is the number of the choice, from 0.
 *
 * @param title the question
 * @param facts what to show above the choices
 * @param choices the answers
 */
public record Dialog(String title, List<Widget.Readout> facts, List<Choice> choices) {
  /**
   * One answer.
   *
   * @param label its name
   * @param detail a line about it, or nothing
   * @param icon the key of an image, or nothing
   */
  public record Choice(String label, String detail, String icon) {}
}
