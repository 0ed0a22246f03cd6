/** A game's controls on screen, as plain values. The browser shows them as real HTML elements. */
@NullMarked
package dev.pekoe.ui;

import org.jspecify.annotations.NullMarked;
