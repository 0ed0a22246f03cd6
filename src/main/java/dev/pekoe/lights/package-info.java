/**
 * Darkness, coloured lights and shadows. Give entities a {@link dev.pekoe.lights.Light}, and draw a
 * {@link dev.pekoe.lights.Lighting} over the scene. Lights are only drawn, so rules cannot read
 * them.
 *
 * <p>The light of a view is summed on a coarse grid, the {@code LightMap}, which the canvas then
 * multiplies the scene by in one call. Each light first finds how far it reaches in every
 * direction, in a {@code ShadowMap}. Only {@link dev.pekoe.lights.SolidShadows} knows of collision.
 */
@NullMarked
package dev.pekoe.lights;

import org.jspecify.annotations.NullMarked;
