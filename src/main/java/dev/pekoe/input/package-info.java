/**
 * What the player does. Devices and bots work {@link dev.pekoe.input.Controls}, which yields one
 * frame a tick. Systems read it through {@link dev.pekoe.input.InputState}, and nothing else from
 * outside reaches a game.
 */
@NullMarked
package dev.pekoe.input;

import org.jspecify.annotations.NullMarked;
