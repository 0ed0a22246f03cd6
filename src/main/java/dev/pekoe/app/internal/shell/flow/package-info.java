/** Which screen is up, and what each event does there. The page only translates and shows. */
@NullMarked
package dev.pekoe.app.internal.shell.flow;

import org.jspecify.annotations.NullMarked;
