/**
 * Toybox: a sandbox of rigid bodies. The rules are {@code Stage}, {@code Hand} and what the hand
 * does; the classes whose names end in Art only draw.
 */
@NullMarked
package dev.pekoe.arcade.toybox;

import org.jspecify.annotations.NullMarked;
