/** What motion shares with the engine's other packages. It is not API. */
@NullMarked
package dev.pekoe.motion.internal;

import org.jspecify.annotations.NullMarked;
