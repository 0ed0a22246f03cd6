/** What the page does with replays: keeping, opening, watching and racing them. */
@NullMarked
package dev.pekoe.app.internal.shell.viewer;

import org.jspecify.annotations.NullMarked;
