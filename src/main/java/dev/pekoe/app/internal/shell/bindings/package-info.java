/** Turns keys, gamepads and touches into each seat's actions, and names them for prompts. */
@NullMarked
package dev.pekoe.app.internal.shell.bindings;

import org.jspecify.annotations.NullMarked;
