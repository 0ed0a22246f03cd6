package dev.pekoe.graphics;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.RotationColumns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws the world's sprites in order of layer, and within a layer by entity. Rows move as entities
 * come and go, so table order would make overlapping sprites flicker.
 */
final class SpriteRenderer {
  private static final List<SpriteStyle> STYLES = loadStyles();

  /** One table's columns, looked up once a frame. */
  private record Source(
      Table table,
      PositionColumns position,
      SpriteColumns sprite,
      @Nullable RotationColumns rotation,
      @Nullable AppearanceColumns appearance,
      @Nullable AnimationColumns animation,
      @Nullable MirrorColumns mirror,
      List<IntConsumer> styles) {
    int layer(int row) {
      return appearance == null ? 0 : appearance.layer[row];
    }
  }

  private final ShrinkPolicy shrinking = new ShrinkPolicy();
  private LayerOrder order = new LayerOrder();

  /** By entity index. */
  private @Nullable Source[] sources = new Source[0];

  private int[] rows = new int[0];

  /** One more than the highest index of a sprite. */
  private int limit;

  /** Finds the sprites for {@link #draw}, and returns how many there are. */
  int gather(World world, Graphics graphics) {
    Arrays.fill(sources, 0, limit, null);
    if (shrinking.shouldShrink(limit, rows.length, 1)) {
      sources = new Source[2 * limit];
      rows = new int[2 * limit];
      order = new LayerOrder();
    }
    limit = 0;
    int count = 0;
    for (Table table : world.query(Position.class, Sprite.class).tables()) {
      if (table.size() > 0) {
        note(table, stylesOf(table, graphics, world.dt()));
        count += table.size();
      }
    }
    return count;
  }

  /** Draws the sprites whose layers are from one number to another. */
  void draw(Graphics graphics, double alpha, int from, int to) {
    order.clear();
    for (int index = 0; index < limit; index++) {
      Source source = sources[index];
      if (source != null) {
        int layer = source.layer(rows[index]);
        if (layer >= from && layer <= to) {
          order.add(index, layer);
        }
      }
    }
    order.sort();
    for (int i = 0; i < order.size(); i++) {
      int index = order.get(i);
      drawInStyle(Objects.requireNonNull(sources[index]), rows[index], graphics, alpha);
    }
  }

  private void note(Table table, List<IntConsumer> styles) {
    Source source =
        new Source(
            table,
            PositionColumns.of(table),
            SpriteColumns.of(table),
            table.has(Rotation.class) ? RotationColumns.of(table) : null,
            table.has(Appearance.class) ? AppearanceColumns.of(table) : null,
            table.has(Animation.class) ? AnimationColumns.of(table) : null,
            table.has(Mirror.class) ? MirrorColumns.of(table) : null,
            styles);
    for (int row = 0; row < table.size(); row++) {
      int index = table.index(row);
      if (index >= rows.length) {
        sources = Arrays.copyOf(sources, 2 * index + 16);
        rows = Arrays.copyOf(rows, sources.length);
      }
      sources[index] = source;
      rows[index] = row;
      limit = Math.max(limit, index + 1);
    }
  }

  @DeterminismExempt("Styles only change what is shown")
  private static List<SpriteStyle> loadStyles() {
    List<SpriteStyle> styles = new ArrayList<>();
    for (SpriteStyle style : ServiceLoader.load(SpriteStyle.class)) {
      styles.add(style);
    }
    return styles;
  }

  private static List<IntConsumer> stylesOf(Table table, Graphics graphics, double dt) {
    List<IntConsumer> styles = new ArrayList<>();
    for (SpriteStyle style : STYLES) {
      IntConsumer rows = style.forRows(table, graphics, dt);
      if (rows != null) {
        styles.add(rows);
      }
    }
    return styles;
  }

  private static void drawInStyle(Source source, int row, Graphics graphics, double alpha) {
    List<IntConsumer> styles = source.styles();
    if (styles.isEmpty()) {
      draw(source, row, graphics, alpha);
      return;
    }
    graphics.drawState().push();
    for (int i = 0; i < styles.size(); i++) {
      styles.get(i).accept(row);
    }
    draw(source, row, graphics, alpha);
    graphics.drawState().pop();
  }

  private static void draw(Source source, int row, Graphics graphics, double alpha) {
    Interpolation between = graphics.interpolation();
    int index = source.table().index(row);
    int generation = source.table().generation(row);
    between.locate(index, generation, source.position().x[row], source.position().y[row]);
    AppearanceColumns appearance = source.appearance();
    RotationColumns rotation = source.rotation();
    double scale = appearance == null ? 1 : appearance.scale[row];
    AnimationColumns animation = source.animation();
    String key =
        graphics.frameOf(
            source.sprite().assetKey[row], animation == null ? 0 : animation.startTick[row]);
    double width = source.sprite().width[row];
    double height = source.sprite().height[row];
    if (width == Sprite.NATURAL || height == Sprite.NATURAL) {
      AssetManager.Size natural = graphics.assets.size(key);
      width = width == Sprite.NATURAL ? natural.width() : width;
      height = height == Sprite.NATURAL ? natural.height() : height;
    }
    width *= scale;
    height *= scale;
    // Enough for any angle about any pivot within the image.
    double anyAngle = 2 * (Math.abs(width) + Math.abs(height));
    DrawState state = graphics.drawState();
    if (!Double.isNaN(state.pivotX)) {
      anyAngle *= 1 + Math.max(Math.abs(state.pivotX), Math.abs(state.pivotY));
    }
    if (graphics.isVisible(between.x(), between.y(), anyAngle, anyAngle)) {
      graphics.alpha(appearance == null ? alpha : alpha * appearance.alpha[row]);
      MirrorColumns mirror = source.mirror();
      graphics.mirror(mirror != null && mirror.across[row], mirror != null && mirror.down[row]);
      graphics.still(
          key,
          between.x(),
          between.y(),
          width,
          height,
          rotation == null ? 0 : between.angle(index, generation, rotation.angle[row]));
    }
  }
}
