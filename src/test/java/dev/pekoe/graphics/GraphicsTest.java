package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Clip;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RecordingSurface;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphicsTest {
  private final World world = new Session(new Empty(), 0).world();
  private final Interpolation between = new Interpolation();
  private final RecordingSurface surface = new RecordingSurface();
  private final Graphics graphics = new Graphics(surface, world, between, actions -> "");

  private record Empty() implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("empty", "Empty");
    }

    @Override
    public void setUp(World world, Schedule systems) {}
  }

  private void draw(int pixels, Runnable scene) {
    graphics.frame(new Viewport(100, 100, pixels, pixels), new Camera(50, 50, 1), 0xffffff, scene);
  }

  @Test
  void spritesGoByLayerThenByEntityWithTheirLooks() {
    world.spawn(
        new Position(10, 20), new Sprite("top", 8, 8), new Appearance(2, 0.5, 3), new Rotation(1));
    world.spawn(new Position(0, 0), new Sprite("first", 8, 8), new Player());
    world.spawn(new Position(0, 0), new Sprite("second", 8, 8));
    world.spawn(new Position(0, 0), new Sprite("bottom", 8, 8), new Appearance(1, 1, -1));
    world.spawn(new Position(500, 0), new Sprite("off screen", 8, 8));
    draw(200, graphics::sprites);
    assertThat(surface.images)
        .extracting(RecordingSurface.Image::key)
        .containsExactly("bottom", "first", "second", "top");
    assertThat(surface.images.get(3))
        .isEqualTo(new RecordingSurface.Image("top", 20, 40, 32, 1, 0.5));
  }

  @Test
  void aRangeOfLayersCanBeDrawnAlone() {
    for (int layer : new int[] {3, -2, 1, 0, 7}) {
      world.spawn(new Position(0, 0), new Sprite("on " + layer, 8, 8), new Appearance(1, 1, layer));
    }
    draw(100, () -> graphics.sprites(-1, 3));
    assertThat(surface.images)
        .extracting(RecordingSurface.Image::key)
        .containsExactly("on 0", "on 1", "on 3");
  }

  @Test
  void anImageMayBeAnAnimationButAFrameOfTheSameNameStaysItself() {
    AssetManager assets = AssetManager.of(world);
    assets.setSize("idle", new AssetManager.Size(8, 8));
    assets.addClip("run", new Clip(List.of("a", "b"), List.of(0.1, 0.2), true));
    assets.addClip("idle", new Clip(List.of("idle", "blink"), List.of(0.1, 0.2), true));
    draw(100, () -> graphics.image("run", 0, 0, 8, 8, 0));
    IntStream.range(0, 9).forEach(tick -> new Schedule().tick(world));
    draw(
        100,
        () -> {
          graphics.image("run", 0, 0, 8, 8, 0);
          graphics.image(graphics.frameOf("idle", 9), 0, 0, 8, 8, 0);
        });
    assertThat(surface.images)
        .extracting(RecordingSurface.Image::key)
        .containsExactly("a", "b", "idle");
  }

  @Test
  void movingIsSmoothedButTeleportingAndSpawningAreNot() {
    Entity walker = world.spawn(new Position(0, 0), new Velocity(600, 0));
    Entity jumper = world.spawn(new Position(0, 0), new Velocity(600, 0));
    Entity replaced = world.spawn(new Position(0, 0));
    between.remember(world);
    Motion.move(world);
    world.set(jumper, new Position(90, 0));
    world.despawn(replaced);
    Entity fresh = world.spawn(new Position(8, 0));
    between.setProgress(0.25);
    assertThat(Stream.of(walker, jumper, fresh).map(entity -> graphics.at(entity).x()))
        .containsExactly(2.5, 90.0, 8.0);
  }

  @Test
  void aViewportKeepsProportions() {
    Viewport viewport = Viewport.fit(1280, 720, 640, 2000);
    assertThat(viewport).isEqualTo(new Viewport(1280, 720, 640, 360));
  }

  @Test
  void whatWouldBlankTheScreenIsRefused() {
    assertThatThrownBy(() -> new Camera(0, 0, 0)).hasMessageContaining("zoom above 0");
    assertThatThrownBy(() -> new Camera(Double.NaN, 0, 1)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> Effects.of(world).shake(Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(graphics::addParticles).hasMessageContaining("inside swarm");
  }

  @Test
  void aRingThatHasThinnedToNothingIsNotADisc() {
    draw(100, () -> graphics.ring(50, 50, 10, 0, 0));
    assertThat(surface.circles).isZero();
  }

  private void drawDotAmongMany(double x, double radius) {
    graphics.swarm(
        swarm -> {
          IntStream.range(0, 1000).forEach(i -> swarm.dot(1, 1, 1, 0, 0));
          swarm.dot(x, 50.5, radius, 0xff0000);
        });
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.4, 0.7, 1, 1.6, 4, 20})
  void aStampedDotHasItsTrueAreaWhereverItIs(double radius) {
    for (double x = 50; x < 51; x += 0.13) {
      double centre = x;
      draw(100, () -> drawDotAmongMany(centre, radius));
      double ink =
          IntStream.of(surface.pixels).map(pixel -> 255 - (pixel >> 8 & 0xff)).sum() / 255.0;
      assertThat(ink / (Math.PI * radius * radius)).isCloseTo(1, within(0.08));
    }
    assertThat(surface.circles).isZero();
  }

  @Test
  void aSwarmOverOtherDrawingIsTransparentAroundSmoothEdges() {
    draw(
        100,
        () -> {
          graphics.box(0, 0, 1, 1, 0);
          drawDotAmongMany(50.5, 10);
        });
    assertThat(surface.pixels[50 * 100 + 50]).isEqualTo(0xff0000ff);
    assertThat(surface.pixels[50 * 100 + 60] >>> 24).isBetween(110, 145);
    assertThat(surface.pixels[50 * 100 + 60] & 0xffffff).isBetween(0xfd, 0xff);
    assertThat(surface.pixels[50 * 100 + 62]).isZero();
  }

  @Test
  void thePixelBufferIsCappedAndDotsMayHangOffItsEdges() {
    draw(
        4000,
        () -> {
          drawDotAmongMany(-3, 5);
          drawDotAmongMany(103, 500);
        });
    assertThat(surface.pixels.length).isBetween(Surface.MOST_PIXELS - 3000, Surface.MOST_PIXELS);
  }
}
