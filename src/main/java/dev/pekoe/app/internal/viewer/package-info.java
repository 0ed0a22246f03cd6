/** What the page does with replays: keeping, opening, watching and racing them. */
@NullMarked
package dev.pekoe.app.internal.viewer;

import org.jspecify.annotations.NullMarked;
