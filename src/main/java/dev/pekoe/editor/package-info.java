/** What a level editor needs of the page: the player's drafts, a test run, and typed text. */
@NullMarked
package dev.pekoe.editor;

import org.jspecify.annotations.NullMarked;
