/** How a game is listed in the menu and the help. */
@NullMarked
package dev.pekoe.app.internal.listing;

import org.jspecify.annotations.NullMarked;
