package dev.pekoe.lights;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Blend;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Darkens what has been drawn, except where a {@link Light} shines. It holds only settings, so it
 * can be a constant, and each method that sets one returns a copy.
 */
public final class Lighting {
  /** With high contrast on, no channel of the ambient light is below this. */
  private static final int HIGH_CONTRAST_FLOOR = 0xb0;

  /** Unless a depth is set, it is this share of the screen's width. */
  private static final double USUAL_DEPTH = 1 / 40.0;

  private final int ambient;
  private final List<ShadowCaster> casters;

  /** Below 0 for the usual one. */
  private final double depth;

  /**
   * Lighting with no shadows. The ambient colour, 0xRRGGBB, is the light where no lamp shines:
   * black hides everything, and white leaves the scene as it is.
   */
  public Lighting(int ambient) {
    this(ambient, List.of(), -1);
  }

  private Lighting(int ambient, List<ShadowCaster> casters, double depth) {
    this.ambient = ambient;
    this.casters = casters;
    this.depth = depth;
  }

  /** Returns a copy with another ambient colour, for example to fade from day to night. */
  public Lighting ambient(int color) {
    return new Lighting(color, casters, depth);
  }

  /** Returns a copy with one more source of shadows, such as {@code new SolidShadows()}. */
  public Lighting shadows(ShadowCaster caster) {
    List<ShadowCaster> more = new ArrayList<>(casters);
    more.add(caster);
    return new Lighting(ambient, more, depth);
  }

  /**
   * Returns a copy in which light fades over this many world units inside whatever blocks it, so
   * that the faces of walls are visible. Light never comes out on the other side. The default is a
   * fortieth of the screen's width.
   */
  public Lighting depth(double units) {
    if (!(units >= 0 && Double.isFinite(units))) {
      throw new IllegalArgumentException("Light needs a finite depth of 0 or more, not " + units);
    }
    return new Lighting(ambient, casters, units);
  }

  /**
   * Lights what has been drawn so far, on the screen or in a view. What follows is not darkened.
   */
  public void draw(World world, Graphics graphics) {
    draw(world, graphics, lamps -> {});
  }

  /**
   * Lights the scene as {@link #draw(World, Graphics)} does, and lets you add lights that belong to
   * no entity.
   */
  public void draw(World world, Graphics graphics, Consumer<Lamps> more) {
    Surface surface = graphics.surface();
    DrawState state = graphics.drawState();
    LightMap map = graphics.memory(LightMap.class, LightMap::new);
    map.grid.cover(state, graphics.display().detail());
    map.lamps.gather(world, graphics);
    more.accept(map.lamps);
    if (map.startShapes()) {
      for (ShadowCaster caster : casters) {
        caster.cast(world, graphics, map.shapes);
      }
    }
    map.light(
        graphics.display().highContrast() ? raised(ambient) : ambient,
        depth < 0
            ? USUAL_DEPTH * state.transform.viewport.pixelWidth() / map.grid.side
            : depth * map.grid.scale);
    state.push();
    graphics.blend(Blend.MULTIPLY);
    map.drawOn(surface);
    state.pop();
  }

  /** Scales each channel into the range above the floor, so the night keeps a little of its hue. */
  private static int raised(int color) {
    int raised = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double share = (color >> shift & 255) / 255.0;
      raised |= Maths.round(Maths.lerp(HIGH_CONTRAST_FLOOR, 255, share)) << shift;
    }
    return raised;
  }
}
