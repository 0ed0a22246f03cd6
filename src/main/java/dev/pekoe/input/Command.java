package dev.pekoe.input;

/**
 * A value that an on-screen control has sent.
 *
 * @param name the label of the widget, or the title of the dialog
 * @param value the number that was entered or chosen
 */
public record Command(String name, int value) {}
