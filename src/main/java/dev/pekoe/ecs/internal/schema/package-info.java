/**
 * Describes component and state records, and stores them as columns. The processor's generated code
 * extends these classes, since browsers have no reflection. They know nothing of a world.
 */
@NullMarked
package dev.pekoe.ecs.internal.schema;

import org.jspecify.annotations.NullMarked;
