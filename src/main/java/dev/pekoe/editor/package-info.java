/** Support for level editors: the player's drafts, toolbars, gestures and test runs. */
@NullMarked
package dev.pekoe.editor;

import org.jspecify.annotations.NullMarked;
