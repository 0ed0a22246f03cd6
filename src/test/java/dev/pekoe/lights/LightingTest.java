package dev.pekoe.lights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.View;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Sensor;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.RecordingSurface.Blocks;
import dev.pekoe.testing.RetainedSize;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LightingTest {
  private static final int WHITE = 0xffffff;
  private static final Lighting DARK = new Lighting(0).shadows(new SolidShadows());

  private final Session session =
      new Session(
          new Game() {
            @Override
            public GameInfo info() {
              return new GameInfo("night", "Night");
            }

            @Override
            public void setUp(World world, Schedule systems) {
              Physics.install(world, systems);
            }
          },
          1);
  private final World world = session.world();
  private final RecordingSurface surface = new RecordingSurface();
  private final Graphics graphics =
      new Graphics(surface, world, new Interpolation(), actions -> "");
  private Viewport screen = new Viewport(1280, 720, 1280, 720);
  private Camera camera = new Camera(640, 360, 1);

  private Blocks draw(Lighting lighting) {
    return draw(lighting, lamps -> {});
  }

  private Blocks draw(Lighting lighting, Consumer<Lamps> more) {
    surface.blocks.clear();
    graphics.frame(screen, camera, 0, () -> lighting.draw(world, graphics, more));
    return surface.blocks.get(0);
  }

  private static int blue(Blocks light, double x, double y) {
    return light.colorAt(x, y) & 255;
  }

  @Test
  void lightsFadeToTheAmbientColourAndAddUpTowardsWhite() {
    world.spawn(new Position(300, 300), Light.point(200, 0xff8000));
    world.spawn(new Position(900, 300), Light.point(200, 0xc0c0c0).withStrength(2));
    world.spawn(new Position(900, 300), Light.point(200, 0xc0c0c0).withStrength(2));
    Blocks light = draw(new Lighting(0x000030));
    assertThat(light.colorAt(300, 300) & 0xfcfcff).isEqualTo(0xfc7c30);
    assertThat(light.colorAt(400, 300) >> 16).isCloseTo(143, within(4));
    assertThat(light.colorAt(505, 300)).isEqualTo(0x000030);
    assertThat(light.colorAt(1279, 719)).isEqualTo(0x000030);
    assertThat(light.colorAt(900, 300)).isEqualTo(0xf0f0f3);
  }

  @Test
  void memoryComesBackWhenLightsAndSolidsLeave() {
    Lighting lighting = new Lighting(0).shadows(new SolidShadows());
    screen = new Viewport(1280, 720, 160, 90);
    world.spawn(new Position(640, 360), Light.point(30, 0xffffff));
    draw(lighting);
    long before = RetainedSize.of(graphics) - RetainedSize.of(world);
    for (int i = 0; i < 3000; i++) {
      world.spawn(new Position(i % 1280, i % 720), new Collider(8, 8), new Solid());
      world.spawn(
          new Position(i % 1280, i % 720), new Spin(0), Light.point(9, 0xffffff).withoutShadows());
    }
    draw(lighting);
    world.despawnAll(world.query(Solid.class));
    world.despawnAll(world.query(Spin.class));
    for (int frame = 0; frame < 12; frame++) {
      draw(lighting);
    }
    assertThat(RetainedSize.of(graphics) - RetainedSize.of(world) - before).isLessThan(50_000);
  }

  @Test
  void aConeShinesWhereItsEntityFaces() {
    world.spawn(
        new Position(640, 360),
        new Rotation(1),
        Light.cone(300, WHITE, 0.4).withDirection(Math.PI / 2 - 1));
    Blocks light = draw(DARK);
    assertThat(blue(light, 640, 460)).isGreaterThan(190);
    assertThat(List.of(blue(light, 700, 460), blue(light, 580, 460), blue(light, 640, 260)))
        .containsOnly(0);
  }

  @Test
  void solidsCastShadowsAndTheirFacesAreLit() {
    world.spawn(
        new Position(640, 360), Light.point(600, WHITE), new CircleCollider(20), new Solid());
    world.spawn(new Position(800, 360), new Collider(100, 60), new Solid());
    world.spawn(new Position(500, 360), new CircleCollider(30), new Solid());
    world.spawn(new Position(640, 200), new Collider(60, 20));
    world.spawn(
        new Position(640, 500), new Collider(60, 20), new Solid(), new OneWay(CollisionLayers.ALL));
    Blocks light = draw(DARK);
    assertThat(List.of(blue(light, 900, 360), blue(light, 400, 360), blue(light, 830, 360)))
        .containsOnly(0);
    assertThat(List.of(blue(light, 756, 360), blue(light, 640, 120), blue(light, 640, 600)))
        .allMatch(level -> level > 150);
    Blocks through =
        draw(DARK, lamps -> lamps.add(Light.point(600, WHITE).withoutShadows(), 640, 360));
    assertThat(blue(through, 900, 360)).isGreaterThan(150);
  }

  @Test
  void rigidBodiesCastShadowsAtTheirAngles() {
    world.spawn(new Position(640, 360), Light.point(900, WHITE));
    world.spawn(
        new Position(800, 360), new Collider(300, 10), new Rotation(Math.PI / 2), new RigidBody());
    world.spawn(new Position(500, 360), new CircleCollider(30), new RigidBody());
    world.spawn(new Position(640, 200), new CircleCollider(30), new Sensor());
    String hash = world.hash();
    Blocks light = draw(new Lighting(0).shadows(Physics.shadows()));
    assertThat(List.of(blue(light, 900, 500), blue(light, 400, 360))).containsOnly(0);
    assertThat(blue(light, 640, 100)).isGreaterThan(150);
    assertThat(world.hash()).isEqualTo(hash);
  }

  @Test
  void aWallOfTilesLetsNoLightThroughItsSeamsOrPastItsDepth() {
    record Wall(double cellWidth, double cellHeight, int columns, int rows, double originX)
        implements TileGrid {
      @Override
      public List<TileShape> shapesAt(int column, int row) {
        return List.of(
            row == 9 ? TileShape.polygon(0, 0, 16, 0, 12, 16, 0, 16) : TileShape.box(0, 0, 16, 16));
      }
    }
    Entity wall = Collisions.addTiles(world, new Wall(16, 16, 1, 45, 640), new Solid());
    Random random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      double x = 630 - 16 * random.nextInt(60);
      double y = 16 * random.nextInt(1, 44);
      Blocks light = draw(DARK.depth(500), lamps -> lamps.add(Light.point(5000, WHITE), x, y));
      for (int row = 100; row < 620; row += 2) {
        assertThat(light.colorAt(664, row) | light.colorAt(720, row)).isZero();
      }
      assertThat(blue(light, 646, y)).isGreaterThan(150);
    }
    world.despawn(wall);
    assertThat(blue(draw(DARK, lamps -> lamps.add(Light.point(900, WHITE), 600, 300)), 700, 300))
        .isGreaterThan(200);
  }

  /** Away from the soft edges, a place is lit just if a straight line gets there. */
  @Test
  void shadowsAgreeWithStraightLinesForAnyShapeAndCamera() {
    double[] concave = {-60, -40, -60, 40, 60, 40, 60, -40, 20, -40, 0, 20, -20, -40};
    int dark = 0;
    int lit = 0;
    for (int seed = 0; seed < 24; seed++) {
      Random random = new Random(seed);
      screen = new Viewport(640, 360, 1280, 720, seed % 3 == 0);
      camera =
          new Camera(
              random.nextDouble(99), random.nextDouble(99), 0.5, (seed & 1) * random.nextDouble(7));
      double lampX = random.nextDouble(-900, 900);
      double lampY = 500 * Math.signum(random.nextDouble(-1, 1));
      double[] places = random.doubles(12, -400, 400).toArray();
      List<Line2D> edges = new ArrayList<>();
      for (int at = 0; at < 12; at += 3) {
        AffineTransform moved = AffineTransform.getTranslateInstance(places[at], places[at + 1]);
        moved.rotate(places[at + 2]);
        double[] p = new double[14];
        moved.transform(concave, 0, p, 0, 7);
        for (int i = 0; i < 14; i += 2) {
          edges.add(new Line2D.Double(p[i], p[i + 1], p[(i + 2) % 14], p[(i + 3) % 14]));
        }
      }
      ShadowCaster caster =
          (current, drawn, shapes) -> {
            for (int at = 0; at < 12; at += 3) {
              shapes.polygon(places[at], places[at + 1], places[at + 2], concave);
            }
          };
      Blocks light =
          draw(
              new Lighting(0).shadows(caster).depth(0),
              lamps -> lamps.add(Light.point(1e5, WHITE), lampX, lampY));
      for (int probe = 0; probe < 400; probe++) {
        double x = random.nextDouble(1280);
        double y = random.nextDouble(720);
        Position at = camera.toWorld(x / 2 - 320, y / 2 - 180);
        int blocked = 0;
        for (double turn = -0.05; turn < 0.051; turn += 0.002) {
          double[] end = {at.x(), at.y()};
          AffineTransform.getRotateInstance(turn, lampX, lampY).transform(end, 0, end, 0, 1);
          blocked +=
              edges.stream().anyMatch(edge -> edge.intersectsLine(lampX, lampY, end[0], end[1]))
                  ? 1
                  : 0;
        }
        if (blocked % 51 == 0
            && edges.stream().allMatch(edge -> edge.ptSegDist(at.x(), at.y()) > 14)) {
          assertThat(blue(light, x, y))
              .as("seed %d", seed)
              .isCloseTo(blocked == 0 ? 255 : 0, within(3));
          dark += blocked / 51;
          lit += 1 - blocked / 51;
        }
      }
    }
    assertThat(Math.min(dark, lit)).isGreaterThan(500);
  }

  @Test
  void inPixelArtEachPixelOfTheArtHasOneLightWhichStaysAsTheCameraMoves() {
    screen = new Viewport(320, 180, 1280, 720, true);
    world.spawn(new Position(150, 90), Light.point(80, WHITE));
    world.spawn(new Position(170, 95), new Collider(9, 9), new Solid());
    camera = new Camera(160, 90, 1);
    Blocks before = draw(DARK);
    camera = new Camera(161.25, 90, 1);
    Blocks after = draw(DARK);
    assertThat(before.side()).isEqualTo(4);
    for (int x = 400; x < 900; x++) {
      assertThat(after.colorAt(x - 5, 400))
          .isEqualTo(before.colorAt(x, 400))
          .isEqualTo(before.colorAt(x / 4 * 4, 403));
    }
  }

  @Test
  void eachViewIsLitThroughItsOwnCamera() {
    world.spawn(new Position(5000, 0), Light.point(100, WHITE));
    List<View> halves = View.columns(2, 1280, 720);
    graphics.frame(
        screen,
        camera,
        0,
        () ->
            halves.forEach(
                half ->
                    graphics.view(
                        half,
                        new Camera(5000 * half.id(), 0, 2),
                        () -> DARK.draw(world, graphics))));
    assertThat(surface.blocks.get(0).pixels())
        .containsOnly(0xff000000)
        .hasSizeLessThan(640 * 720 / 3);
    assertThat(blue(surface.blocks.get(1), 960 + 100, 360)).isCloseTo(143, within(4));
  }

  @Test
  void highContrastLiftsTheDarkAndReducedMotionStopsTheFlicker() {
    world.spawn(new Position(640, 360), Light.point(99, WHITE).withFlicker(1));
    assertThat(levelsForASecond().getMin()).isBetween(185, 215);
    int then = blue(draw(DARK), 640, 360);
    int tick = world.tick();
    session.step(17);
    session.seek(tick);
    assertThat(blue(draw(DARK), 640, 360)).isEqualTo(then);
    Effects.of(world).adapt(new Display(1, true, true, false));
    assertThat(levelsForASecond().getMin()).isEqualTo(255);
    assertThat(draw(DARK).colorAt(0, 0)).isEqualTo(0xb0b0b0);
    Effects.of(world).adapt(new Display(1, true, false, false));
    assertThat(levelsForASecond().getMin()).isGreaterThan(250);
  }

  private IntSummaryStatistics levelsForASecond() {
    IntSummaryStatistics levels = new IntSummaryStatistics();
    for (int i = 0; i < 15; i++) {
      session.step(4);
      levels.accept(blue(draw(DARK), 640, 360));
    }
    return levels;
  }

  @Test
  void theMapIsNoLargerOnALargerScreenOrAtAnyZoom() {
    world.spawn(new Position(640, 360), Light.point(1e9, WHITE));
    for (double zoom : new double[] {1e-6, 0.01, 1, 1e4}) {
      for (boolean pixelArt : List.of(true, false)) {
        screen = new Viewport(1280, 720, 7680, 4320, pixelArt);
        camera = new Camera(640, 360, zoom, 0.8);
        Blocks light = draw(DARK);
        assertThat(light.pixels()).hasSizeLessThan(800_000);
        assertThat(blue(light, 3840, 2160)).isGreaterThan(250);
      }
    }
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> Light.point(-1, 0)).hasMessageContaining("radius");
    assertThatThrownBy(() -> Light.point(1, 0).withFlicker(2)).hasMessageContaining("flicker");
    world.spawn(new Position(0, 0), Light.point(99, WHITE));
    assertThatThrownBy(() -> draw(DARK.shadows((w, g, shapes) -> shapes.circle(Double.NaN, 0, 1))))
        .hasMessageContaining("finite");
    assertThatThrownBy(
            () -> draw(DARK.shadows((w, g, shapes) -> shapes.polygon(0, 0, 0, new double[4]))))
        .hasMessageContaining("3 corners");
  }
}
