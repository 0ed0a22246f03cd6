package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Blend;
import dev.pekoe.graphics.Flash;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.NineSlice;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.Picture;
import dev.pekoe.graphics.Pivot;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.Swarm;
import dev.pekoe.graphics.Tint;
import dev.pekoe.graphics.Trail;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A grid of small drawings on black, each with the colours that it must have. With {@code
 * animate=1}, it draws sprites and a picture that look different on every tick.
 */
public final class DrawingGame implements Game {
  public static final int SIDE = 100;
  public static final int COLUMNS = 7;
  public static final int ROWS = 4;

  /** A drawing, in its own square, and for each point to check its x, its y and its colour. */
  public record Sample(String name, BiConsumer<World, Graphics> drawing, List<Integer> expected) {}

  private static final Option ANIMATE = new Option("animate", 0, 1, 0);
  private static final String WHITE = "assets/cliffs/white.png";

  /** 48 pixels wide. Its top left 16 have quarters of red, green, blue and yellow. */
  private static final String SWATCHES = "assets/cliffs/swatches.png";

  private static final double QUARTER = Math.PI / 2;
  private static final int RED = 0xff0000;
  private static final int GREEN = 0x00ff00;
  private static final int BLUE = 0x0000ff;

  /** Grey at half opacity on the left, and opaque on the right. */
  private static final Picture GLASS =
      new Picture(
          "glass",
          80,
          80,
          g -> {
            g.box(60, 40, 40, 80, 0x808080);
            g.alpha(0.5);
            g.box(20, 40, 40, 80, 0x808080);
          });

  private final List<Sample> samples = new ArrayList<>();

  public DrawingGame() {
    addStates();
    addShapes();
    addImages();
    addPictures();
  }

  public List<Sample> samples() {
    return samples;
  }

  @Override
  public GameInfo info() {
    return new GameInfo("drawing", "Drawing")
        .screen(COLUMNS * SIDE, ROWS * SIDE, 0)
        .option(ANIMATE);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Cell quarters = Cell.of(Tileset.of(SWATCHES, 16, 16, 3).tile(0));
    Terrain.install(world, TileMap.of(MapLayer.ofCells("floor", 16, 2, 2, (x, y) -> quarters)));
    world.spawn(new Position(25, 50), new Sprite(WHITE, 40, 40), new Tint(0xff8000));
    world.spawn(new Position(75, 50), new Sprite(WHITE, 40, 40), new Tint(BLUE), new Flash(0, 9));
    world.spawn(
        new Position(50, 50),
        new Sprite(WHITE, 40, 20),
        new Pivot(0, 1),
        new Rotation(QUARTER),
        new Appearance(1, 1, 1));
    List<Position> way =
        List.of(
            new Position(80, 20), new Position(20, 20), new Position(20, 95), new Position(20, 99));
    world.spawn(way.get(0), new Trail(3 * world.dt(), 30, GREEN, way));
  }

  @Override
  public void draw(World world, Graphics graphics) {
    if (ANIMATE.in(world) == 1) {
      animate(world.tick(), graphics);
      return;
    }
    for (int i = 0; i < samples.size(); i++) {
      int row = i / COLUMNS;
      graphics.push();
      graphics.translate(i % COLUMNS * SIDE, row * SIDE);
      samples.get(i).drawing().accept(world, graphics);
      graphics.pop();
    }
  }

  private static void animate(int tick, Graphics graphics) {
    new Picture("count", 1400, 800, g -> g.fill(tick)).dependingOn(tick).draw(graphics, 700, 400);
    for (int i = 0; i < 2; i++) {
      graphics.tint(2 * tick + i);
      graphics.image("assets/stripes.png", 200, 200, 600, 600, 0);
    }
  }

  private void addStates() {
    add(
        "turn",
        (w, g) -> {
          g.translate(50, 50);
          g.rotate(QUARTER / 2);
          g.box(30, 0, 40, 10, RED);
          g.image(WHITE, 0, 30, 20, 10, QUARTER);
          g.circle(-30, 0, 8, GREEN);
        },
        71,
        71,
        RED,
        80,
        50,
        0,
        29,
        71,
        0xffffff,
        29,
        29,
        GREEN);
    add(
        "stretch and flip",
        (w, g) -> {
          g.translate(50, 50);
          g.scale(-2, 0.5);
          g.circle(10, 0, 12, RED);
          g.box(-15, 60, 10, 20, GREEN);
        },
        12,
        50,
        RED,
        30,
        60,
        0,
        80,
        80,
        GREEN);
    add(
        "no size",
        (w, g) -> {
          g.scale(0);
          g.line(0, 0, 50, 50, 30, RED);
          g.box(0, 0, 90, 90, RED);
        },
        3,
        3,
        0,
        50,
        50,
        0);
    add(
        "clips meet",
        (w, g) -> {
          g.clip(new Path2D().circle(50, 50, 45));
          g.push();
          g.clip(25, 50, 50, 100);
          g.fill(RED);
          g.pop();
          g.box(75, 75, 50, 50, GREEN);
        },
        30,
        50,
        RED,
        8,
        8,
        0,
        70,
        30,
        0,
        65,
        65,
        GREEN,
        92,
        92,
        0);
    add(
        "a turned clip",
        (w, g) -> {
          g.translate(50, 50);
          g.rotate(QUARTER / 2);
          g.clip(0, 0, 60, 60);
          g.fill(BLUE);
          g.box(20, 0, 200, 10, RED);
        },
        50,
        15,
        BLUE,
        22,
        22,
        0,
        65,
        65,
        RED,
        80,
        80,
        0);
    add(
        "blends",
        (w, g) -> {
          g.box(50, 50, 100, 100, 0x804020);
          List<Blend> blends = List.of(Blend.ADD, Blend.MULTIPLY, Blend.SCREEN, Blend.DIFFERENCE);
          for (int i = 0; i < blends.size(); i++) {
            g.blend(blends.get(i));
            g.box(12 + 25 * i, 50, 20, 50, 0x408080);
          }
        },
        12,
        50,
        0xc0c0a0,
        37,
        50,
        0x202010,
        62,
        50,
        0xa0a090,
        87,
        50,
        0x404060);
    add(
        "a turned swarm",
        (w, g) -> {
          g.clip(50, 50, 100, 60);
          g.translate(50, 50);
          g.rotate(QUARTER);
          g.swarm(dots -> heap(dots, 25, 0));
        },
        50,
        72,
        RED,
        75,
        50,
        0,
        50,
        84,
        0);
  }

  private void addShapes() {
    add(
        "polygon",
        (w, g) -> g.polygon(new double[] {10, 10, 90, 10, 50, 40, 10, 90}, RED),
        20,
        20,
        RED,
        60,
        50,
        0);
    add(
        "curves",
        (w, g) -> {
          g.stroke(new Path2D().moveTo(10, 10).curveTo(50, 70, 90, 10), 8, RED);
          g.fill(new Path2D().moveTo(10, 90).curveTo(10, 40, 90, 40, 90, 90), GREEN);
        },
        50,
        40,
        RED,
        50,
        20,
        0,
        50,
        58,
        GREEN,
        12,
        58,
        0);
    add(
        "a hole and an arc",
        (w, g) -> {
          g.fill(new Path2D().box(50, 50, 90, 90).circle(50, 50, 30).withHoles(), BLUE);
          g.fill(new Path2D().moveTo(50, 50).arc(50, 50, 25, 0, -QUARTER), RED);
        },
        12,
        12,
        BLUE,
        40,
        60,
        0,
        60,
        40,
        RED);
    add(
        "rounded",
        (w, g) -> g.roundedBox(50, 50, 90, 60, 25, GREEN),
        8,
        23,
        0,
        92,
        77,
        0,
        50,
        24,
        GREEN,
        9,
        50,
        GREEN);
    add(
        "dashes and corners",
        (w, g) -> {
          g.stroke(new Path2D().moveTo(0, 12).lineTo(100, 12).sharp().dashed(20, 20, 10), 12, RED);
          g.stroke(new Path2D().box(50, 65, 50, 30).sharp(), 30, GREEN);
        },
        20,
        12,
        RED,
        40,
        12,
        0,
        12,
        37,
        GREEN);
    add(
        "gradients",
        (w, g) -> {
          Paint across = Paint.linear(10, 0, 90, 0).stop(0, RED).stop(1, BLUE);
          g.fill(new Path2D().box(50, 15, 100, 30), across);
          g.fill(
              new Path2D().box(50, 65, 70, 70),
              Paint.radial(50, 65, 30).stop(0.3, GREEN).stop(1, GREEN, 0));
        },
        4,
        15,
        RED,
        96,
        15,
        BLUE,
        50,
        15,
        0x800080,
        50,
        65,
        GREEN,
        18,
        96,
        0);
    add(
        "pattern",
        (w, g) ->
            g.fill(new Path2D().box(50, 50, 100, 100), Paint.repeating(SWATCHES, 10, 10, 72, 72)),
        16,
        16,
        RED,
        28,
        16,
        GREEN,
        88,
        88,
        RED,
        16,
        28,
        BLUE);
    add(
        "outlined text",
        (w, g) -> g.outlinedText("|", 50, 50, 60, Align.CENTER, RED, 14, GREEN),
        50,
        50,
        RED,
        39,
        50,
        GREEN,
        61,
        50,
        GREEN,
        20,
        50,
        0);
    add("trail", Trail::draw, 80, 20, 0x00c800, 20, 55, 0x00a300, 26, 55, 0x006600, 60, 60, 0);
  }

  private void addImages() {
    add("tint and flash", (w, g) -> g.sprites(0, 0), 25, 50, 0xff8000, 75, 50, 0xffffff, 50, 50, 0);
    add("pivot", (w, g) -> g.sprites(1, 1), 60, 80, 0xffffff, 45, 60, 0, 60, 45, 0);
    add(
        "a tint multiplies",
        (w, g) -> {
          g.tint(0x80ff00);
          g.image(SWATCHES, 48, 48, 96, 96, 0);
        },
        8,
        8,
        0x800000,
        24,
        8,
        GREEN,
        8,
        24,
        0,
        48,
        48,
        0x80ff00);
    add(
        "nine slices",
        (w, g) -> new NineSlice(SWATCHES, 16).enlarged(1.5).draw(g, 50, 50, 96, 80),
        8,
        16,
        RED,
        20,
        16,
        GREEN,
        8,
        28,
        BLUE,
        34,
        42,
        0xffffff,
        66,
        58,
        0xffffff,
        50,
        5,
        0);
  }

  private void addPictures() {
    add(
        "a tint keeps what is partly clear",
        (w, g) -> {
          g.box(50, 50, 100, 100, BLUE);
          g.tint(0xff8000);
          GLASS.draw(g, 50, 50);
        },
        30,
        50,
        0x402080,
        70,
        50,
        0x804000,
        5,
        50,
        BLUE);
    add(
        "half a flash",
        (w, g) -> {
          g.flash(0.5);
          GLASS.draw(g, 50, 50);
        },
        30,
        50,
        0x606060,
        70,
        50,
        0xc0c0c0,
        5,
        50,
        0);
    add(
        "a picture, turned",
        (w, g) -> GLASS.draw(g, 50, 50, 80, 40, QUARTER),
        50,
        30,
        0x404040,
        50,
        70,
        0x808080,
        20,
        50,
        0);
    Picture ring =
        new Picture(
            "ring",
            80,
            80,
            g -> {
              g.circle(40, 40, 40, GREEN);
              g.blend(Blend.ERASE);
              g.circle(40, 40, 20, 0);
              g.blend(Blend.ATOP);
              g.box(40, 0, 80, 30, RED);
            });
    add(
        "erase and atop",
        (w, g) -> {
          g.box(50, 50, 100, 100, BLUE);
          ring.draw(g, 50, 50);
        },
        50,
        50,
        BLUE,
        20,
        50,
        GREEN,
        50,
        17,
        RED,
        14,
        14,
        BLUE);
    Picture both =
        new Picture(
            "both",
            100,
            100,
            g -> {
              ring.draw(g, 25, 25, 40, 40, 0);
              g.swarm(dots -> heap(dots, 75, 75));
            });
    add(
        "a picture and a swarm in a picture",
        (w, g) -> both.draw(g, 50, 50),
        10,
        25,
        GREEN,
        75,
        75,
        RED,
        75,
        25,
        0);
    add(
        "a map in a picture",
        (w, g) ->
            new Picture(
                    "map",
                    100,
                    100,
                    inner -> {
                      inner.scale(3);
                      Terrain.of(w).draw(inner);
                    })
                .draw(g, 50, 50),
        12,
        12,
        RED,
        36,
        12,
        GREEN,
        84,
        84,
        0xffff00);
    add(
        "a turned map",
        (w, g) -> {
          g.clip(50, 50, 100, 100);
          g.translate(100, 0);
          g.rotate(QUARTER);
          g.scale(3);
          Terrain.of(w).draw(g);
        },
        88,
        12,
        RED,
        88,
        36,
        GREEN,
        64,
        12,
        BLUE,
        16,
        84,
        0xffff00);
  }

  /** Enough dots to be drawn as pixels. */
  private static void heap(Swarm dots, double x, double y) {
    for (int i = 0; i < 700; i++) {
      dots.dot(x, y, 15, RED);
    }
  }

  private void add(String name, BiConsumer<World, Graphics> drawing, Integer... expected) {
    samples.add(new Sample(name, drawing, List.of(expected)));
  }
}
