/** Shows the flow's screen, and the hints and widgets around a game, as HTML. */
@NullMarked
package dev.pekoe.web.internal.screens;

import org.jspecify.annotations.NullMarked;
