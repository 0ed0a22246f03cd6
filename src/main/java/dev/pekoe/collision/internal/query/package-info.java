/**
 * The queries behind {@code Space}: overlaps, rays, the nearest shape, and whether a shape fits.
 *
 * <p>Each reads the world through a {@code ShapeCursor}, which hands out entities and tiles in one
 * form. Since overlap is strict, a point or a ray on the seam between two solids is in neither.
 * {@code OverlapQuery} and {@code RaySeams} close such seams by also testing just to each side.
 */
@NullMarked
package dev.pekoe.collision.internal.query;

import org.jspecify.annotations.NullMarked;
