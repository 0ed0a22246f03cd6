/** How state is copied, hashed, dumped and weighed. Nothing here knows a world or its tables. */
@NullMarked
package dev.pekoe.ecs.internal.state;

import org.jspecify.annotations.NullMarked;
