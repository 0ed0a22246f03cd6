/**
 * The entity-component-system.
 *
 * <p>A {@link dev.pekoe.ecs.World} holds entities. An entity is a handle to a set of {@link
 * dev.pekoe.ecs.Component} records. Entities with the same set share a {@link dev.pekoe.ecs.Table},
 * which stores each record field as one primitive array. A {@link dev.pekoe.ecs.Schedule} runs
 * systems over the world, in order, once a tick.
 *
 * <p>Field writes take effect at once. Spawning, despawning, adding and removing move rows between
 * tables, so inside a system or a {@code forEach} they wait until it ends.
 */
@NullMarked
package dev.pekoe.ecs;

import org.jspecify.annotations.NullMarked;
