package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.ecs.Component;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Animation;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Blend;
import dev.pekoe.graphics.Flash;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.NineSlice;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.Picture;
import dev.pekoe.graphics.PixelFont;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.Tint;
import dev.pekoe.graphics.Trail;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Sprites, shapes, text and pictures. A step is a tick and a frame of 1280 by 720 pixels. */
final class DrawingFeatures {
  static final String SPRITE = "assets/sprite.png";
  static final String TILES = "assets/tiles.png";

  private static final int WHITE = 0xffffff;
  private static final PixelFont FONT = new PixelFont(TILES, 8, 8).row("0123456789", "8888888888");
  private static final NineSlice PANEL = new NineSlice(SPRITE, 4);
  private static final Picture BADGE =
      new Picture("badge", 20, 20, graphics -> graphics.circle(10, 10, 9, WHITE));

  private DrawingFeatures() {}

  static List<Feature> all() {
    return List.of(
        linear("draw.sprites", 100, "sprites", load -> sprites(load, i -> new Animation(0))),
        linear("draw.turnedSprites", 100, "sprites", load -> sprites(load, i -> new Rotation(i))),
        linear(
            "draw.layers",
            100,
            "sprites",
            load -> sprites(load, i -> new Appearance(1, 1, Maths.floor(load.between(0, load.n))))),
        linear("draw.tints", 20, "tints", load -> sprites(load, i -> new Tint(i * 7919))),
        linear("draw.flashes", 50, "sprites", load -> sprites(load, i -> new Flash(0, 1000))),
        constant("draw.offScreen", 1000, "sprites in the world", DrawingFeatures::offScreen),
        linear(
            "draw.shapes",
            30,
            "boxes, circles and lines",
            load -> each(load, DrawingFeatures::shapes)),
        linear(
            "draw.transforms",
            30,
            "turned, clipped boxes",
            load -> each(load, DrawingFeatures::transformed)),
        linear("draw.gradients", 20, "gradients", load -> each(load, DrawingFeatures::gradient)),
        linear("draw.path", 100, "corners", DrawingFeatures::path),
        linear(
            "draw.text",
            20,
            "labels",
            load ->
                each(
                    load,
                    (graphics, at) ->
                        graphics.outlinedText(
                            number(at), at.x(), at.y(), 14, Align.LEFT, WHITE, 2, 0))),
        linear(
            "draw.pixelFont",
            20,
            "labels",
            load ->
                each(
                    load,
                    (graphics, at) ->
                        FONT.draw(graphics, number(at), at.x(), at.y(), Align.LEFT, WHITE))),
        linear("draw.paragraph", 50, "words", load -> paragraph(load, "word ")),
        linear("draw.unbrokenText", 50, "characters", load -> paragraph(load, "w")),
        linear(
            "draw.nineSlice",
            10,
            "panels",
            load -> each(load, (graphics, at) -> PANEL.draw(graphics, at.x(), at.y(), 40, 30))),
        linear(
            "draw.onePicture",
            50,
            "copies",
            load -> each(load, (graphics, at) -> BADGE.draw(graphics, at.x(), at.y()))),
        linear(
            "draw.pictures",
            10,
            "different pictures",
            load ->
                each(load, (graphics, at) -> BADGE.dependingOn(at).draw(graphics, at.x(), at.y()))),
        linear("draw.swarm", 1000, "dots", DrawingFeatures::swarm),
        linear("draw.trails", 5, "trails", DrawingFeatures::trails));
  }

  private static void sprites(Workload load, IntFunction<Component> extra) {
    load.spawn(i -> List.of(load.placeOnScreen(), new Sprite(SPRITE), extra.apply(i)));
    load.drawing = Graphics::sprites;
  }

  /** The world grows, and about as many sprites stay in view. */
  private static void offScreen(Workload load) {
    load.spawn(i -> List.of(load.place(), new Sprite(SPRITE), new Appearance(1, 1, i % 7)));
    load.drawing = Graphics::sprites;
  }

  private static List<Position> places(Workload load) {
    return Stream.generate(load::placeOnScreen).limit(load.n).toList();
  }

  private static void each(Workload load, BiConsumer<Graphics, Position> drawing) {
    List<Position> places = places(load);
    load.drawing = graphics -> places.forEach(at -> drawing.accept(graphics, at));
  }

  private static String number(Position at) {
    return Numerals.padded(Maths.floor(at.x()), 4);
  }

  private static void shapes(Graphics graphics, Position at) {
    graphics.roundedBox(at.x(), at.y(), 20, 12, 3, WHITE);
    graphics.circle(at.x(), at.y(), 5, 0xff0000);
    graphics.line(at.x(), at.y(), at.x() + 20, at.y() + 9, 2, 0x00ff00);
  }

  private static void transformed(Graphics graphics, Position at) {
    graphics.push();
    graphics.clip(at.x(), at.y(), 16, 16);
    graphics.translate(at.x(), at.y());
    graphics.rotate(at.x());
    graphics.blend(Blend.ADD);
    graphics.box(0, 0, 20, 12, WHITE);
    graphics.pop();
  }

  private static void gradient(Graphics graphics, Position at) {
    graphics.fill(
        new Path2D().circle(at.x(), at.y(), 10),
        Paint.radial(at.x(), at.y(), 10).stop(0, WHITE).stop(1, 0));
  }

  /** A chart across the screen. */
  private static void path(Workload load) {
    load.drawing =
        graphics -> {
          Path2D path = new Path2D().moveTo(0, 360);
          for (int i = 0; i < load.n; i++) {
            path.lineTo(1280.0 * i / load.n, 360 + 100 * Maths.sin(20.0 * i / load.n));
          }
          graphics.stroke(path, 2, WHITE);
        };
  }

  private static void paragraph(Workload load, String piece) {
    String text = piece.repeat(load.n);
    load.drawing = graphics -> graphics.paragraph(text, 0, 0, 600, 12, Align.LEFT, WHITE);
  }

  private static void swarm(Workload load) {
    List<Position> places = places(load);
    load.drawing =
        graphics ->
            graphics.swarm(swarm -> places.forEach(at -> swarm.dot(at.x(), at.y(), 1.5, WHITE)));
  }

  private static void trails(Workload load) {
    load.spawn(i -> List.of(load.placeOnScreen(), load.velocity(40), new Trail(0.2, 4, WHITE)));
    load.run(Motion::move, Trail::run);
    load.drawing = graphics -> Trail.draw(load.world(), graphics);
    load.settling = 12;
  }
}
