/** Warnings for a game's author, and guesses at what a misspelt name meant. */
@NullMarked
package dev.pekoe.diagnostics.internal;

import org.jspecify.annotations.NullMarked;
