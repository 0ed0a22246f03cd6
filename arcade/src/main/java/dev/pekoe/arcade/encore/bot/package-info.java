/** The recorded solutions of every room, and the bot that plays them. */
@NullMarked
package dev.pekoe.arcade.encore.bot;

import org.jspecify.annotations.NullMarked;
