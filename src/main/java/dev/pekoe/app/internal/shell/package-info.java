/**
 * All that surrounds a run in the page: screens, saved data, bindings, the viewer and the lobby.
 */
@NullMarked
package dev.pekoe.app.internal.shell;

import org.jspecify.annotations.NullMarked;
