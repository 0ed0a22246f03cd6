/** What the engine's packages share about running a world. Not for games. */
@NullMarked
package dev.pekoe.ecs.internal;

import org.jspecify.annotations.NullMarked;
