package dev.pekoe.app;

import dev.pekoe.ecs.State;

/**
 * Set this state to end the run and show the end screen. Its text is not hashed, so changing it
 * does not break replays.
 *
 * @param headline a few words, such as "You win"
 * @param detail a second line, such as the final score
 */
public record GameOver(String headline, String detail) implements State {}
