/**
 * The bot. {@code Pilot} looks, then either dodges by {@code Evasion} or aims by {@code Gunnery}.
 */
@NullMarked
package dev.pekoe.arcade.shardstorm.bot;

import org.jspecify.annotations.NullMarked;
