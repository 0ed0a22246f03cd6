package dev.pekoe.input;

/**
 * A value sent from a control on screen.
 *
 * @param name which control
 * @param value what was entered
 */
public record Command(String name, int value) {}
