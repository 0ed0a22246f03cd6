/** Moves between a level editor and its game, and keeps the player's drafts. */
@NullMarked
package dev.pekoe.app.internal.shell.editor;

import org.jspecify.annotations.NullMarked;
