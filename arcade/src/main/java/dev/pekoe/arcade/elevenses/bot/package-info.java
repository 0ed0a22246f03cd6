/** What drives from outside the rules: the bot, recorded runs, and ghosts. */
@NullMarked
package dev.pekoe.arcade.elevenses.bot;

import org.jspecify.annotations.NullMarked;
