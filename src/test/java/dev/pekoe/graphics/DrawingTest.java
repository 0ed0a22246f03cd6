package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Matrix;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.RecordingSurface.Look;
import dev.pekoe.testing.RecordingSurface.Part;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private final Session session = new Session(new Moving(), 0);
  private final World world = session.world();
  private final RecordingSurface surface = new RecordingSurface();
  private final Interpolation between = new Interpolation();
  private final Graphics graphics = new Graphics(surface, world, between, actions -> "");
  private int drawings;

  private record Moving() implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("moving", "Moving");
    }

    @Override
    public void setUp(World world, Schedule systems) {
      systems.add("move", Motion::move).add("trails", Trail::run);
    }
  }

  /** At two pixels to a unit. */
  private void draw(Runnable scene) {
    graphics.frame(new Viewport(100, 100, 200, 200), new Camera(50, 50, 1), 0, scene);
  }

  @Test
  void anyMixOfTransformsAgreesWithTheJdksAndCullsNothingThatShows() {
    for (int seed = 0; seed < 300; seed++) {
      Rng random = new Rng(seed);
      draw(() -> wander(random));
    }
  }

  private void wander(Rng random) {
    Deque<AffineTransform> saved = new ArrayDeque<>();
    AffineTransform expected = AffineTransform.getScaleInstance(2, 2);
    for (int step = 0; step < 12; step++) {
      double x = random.between(-2.0, 2.0);
      double y = random.between(-2.0, 2.0);
      double choice = random.between(0.0, 6.0);
      if (choice < 1) {
        graphics.translate(20 * x, 20 * y);
        expected.translate(20 * x, 20 * y);
      } else if (choice < 2) {
        graphics.rotate(x);
        expected.rotate(x);
      } else if (choice < 3) {
        graphics.scale(x, y);
        expected.scale(x, y);
      } else if (choice < 4) {
        graphics.scale(Math.abs(x));
        expected.scale(Math.abs(x), Math.abs(x));
      } else if (choice < 5 || saved.isEmpty()) {
        graphics.push();
        saved.push(new AffineTransform(expected));
      } else {
        graphics.pop();
        expected = saved.pop();
      }
      Point2D at = expected.transform(new Point2D.Double(30, 20), null);
      Matrix units = graphics.drawState().transform.toMatrix();
      // A flip or a half turn is put on whole pixels.
      double slack = graphics.drawState().transform.snaps() ? 0.5 : 1e-6;
      assertThat(units.toX(30, 20)).isCloseTo(at.getX(), within(slack));
      assertThat(units.toY(30, 20)).isCloseTo(at.getY(), within(slack));
      assertThat(graphics.isVisible(30, 20, 0, 0))
          .isEqualTo(Math.abs(at.getX() - 100) <= 100 && Math.abs(at.getY() - 100) <= 100);
    }
    saved.forEach(unused -> graphics.pop());
  }

  @Test
  void anUnbalancedStackIsRefusedAndTheNextFrameIsWhole() {
    assertThatThrownBy(() -> draw(graphics::pop)).hasMessageContaining("pop() has no push()");
    assertThatThrownBy(() -> draw(graphics::push)).hasMessageContaining("push() has no pop()");
    Picture thief = new Picture("thief", 9, 9, Graphics::pop);
    assertThatThrownBy(
            () ->
                draw(
                    () -> {
                      graphics.push();
                      thief.draw(graphics, 50, 50);
                    }))
        .hasMessageContaining("pop() has no push()");
    assertThatThrownBy(
            () ->
                draw(
                    () -> {
                      for (int i = 0; i < 2000; i++) {
                        graphics.push();
                      }
                    }))
        .hasMessageContaining("a loop is missing its pop()");
    draw(() -> graphics.image("a", 10, 10, 4, 4, 0));
    assertThat(surface.images.get(0).x()).isEqualTo(20);
  }

  @Test
  void everyNewCallRefusesANumberThatIsNotFinite() {
    for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY}) {
      List<Runnable> calls =
          List.of(
              () -> graphics.translate(0, bad),
              () -> graphics.rotate(bad),
              () -> graphics.scale(bad),
              () -> graphics.clip(0, 0, bad, 1),
              () -> graphics.flash(bad),
              () -> graphics.polygon(new double[] {0, 0, 1, bad}, 0),
              () -> graphics.roundedBox(0, 0, 1, 1, bad, 0),
              () -> graphics.stroke(new Path2D(), bad, 0),
              () -> graphics.outlinedText("", 0, 0, 9, Align.LEFT, 0, bad, 0),
              () -> new Path2D().moveTo(0, 0).curveTo(bad, 0, 1, 1),
              () -> new Path2D().arc(0, 0, 1, 0, bad),
              () -> Paint.radial(0, 0, bad),
              () -> Paint.linear(0, 0, 1, 1).stop(bad, 0),
              () -> new NineSlice("a", 2).draw(graphics, bad, 0, 1, 1),
              () -> new Picture("a", bad, 1, g -> {}),
              () -> new Pivot(bad, 0),
              () -> new Flash(0, bad),
              () -> new Trail(bad, 1, 0));
      for (Runnable call : calls) {
        assertThatThrownBy(() -> draw(call))
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessageContaining(String.valueOf(bad));
      }
    }
  }

  @Test
  void aSpritesLookIsItsOwnAndMixesWithTheStates() {
    world.spawn(new Position(9, 9), new Sprite("a", 8, 8), new Tint(0xff80ff00), new Pivot(0, 1));
    world.spawn(new Position(9, 9), new Sprite("b", 8, 8));
    world.spawn(new Position(-90, 9), new Sprite("far from its pivot", 8, 8), new Pivot(-12, 0));
    draw(
        () -> {
          graphics.tint(0x8080ff);
          graphics.sprites();
        });
    assertThat(surface.looks)
        .containsExactly(
            new Look(0x408000, 0, 0),
            new Look(0x8080ff, 0, Double.NaN),
            new Look(0x8080ff, 0, -12));
  }

  @Test
  void aFlashHoldsThenFadesAndIsGentlerUnderReducedMotion() {
    world.spawn(new Position(9, 9), new Sprite("a", 8, 8), new Flash(2, 8 * world.dt()));
    for (int tick = 0; tick <= 10; tick += 2) {
      draw(graphics::sprites);
      session.step(2);
    }
    world.add(world.single(Flash.class), new Flash(world.tick(), 1));
    Effects.of(world).adapt(new Display(1, true, false, false));
    between.setProgress(0);
    draw(graphics::sprites);
    assertThat(surface.looks.stream().mapToDouble(Look::flash).toArray())
        .containsExactly(new double[] {0, 1, 1, 1, 0.5, 0, 0.4}, within(1e-9));
  }

  @Test
  void theSlicesOfAPanelTileItOnWholePixelsAtAnySize() {
    Rng random = new Rng(1);
    for (int i = 0; i < 500; i++) {
      double x = random.between(0.0, 99.0);
      double width = random.between(1.0, 60.0);
      surface.parts.clear();
      draw(() -> new NineSlice("a", 3, 4, 7, 4, 1.3).draw(graphics, x, 50, width, 40));
      double edge = Math.round(2 * x - width);
      for (Part part : surface.parts.subList(0, surface.parts.size() / 3)) {
        assertThat(part.left()).isEqualTo(edge);
        edge += part.width();
      }
      assertThat(edge).isEqualTo((double) Math.round(2 * x + width));
    }
    AssetManager.of(world).markLoaded("a");
    assertThatThrownBy(() -> draw(() -> new NineSlice("a", 16).draw(graphics, 0, 0, 50, 50)))
        .hasMessageContaining("leave no middle in a, which is 32.0 wide");
  }

  private Picture counted(int version) {
    return new Picture("counted", 40, 20, g -> drawings++).dependingOn(version);
  }

  @Test
  void aPictureIsDrawnAgainOnlyForANewValueALargerZoomOrALostContext() {
    for (int version : new int[] {1, 1, 2, 1}) {
      draw(() -> counted(version).draw(graphics, 50, 50));
    }
    assertThat(drawings).isEqualTo(2);
    for (double width = 21; width <= 80; width++) {
      double shown = width;
      draw(() -> counted(1).draw(graphics, 50, 50, shown, shown / 2, 0));
    }
    assertThat(drawings).isEqualTo(3);
    assertThat(surface.images.stream().map(RecordingSurface.Image::key))
        .containsOnly("80x40", "160x80");
    surface.generation = new Object();
    draw(() -> counted(1).draw(graphics, 50, 50));
    assertThat(List.of(drawings, surface.targets)).containsExactly(4, 1);
    AssetManager.of(world).markLoaded("a font that came late");
    draw(() -> counted(1).draw(graphics, 50, 50));
    assertThat(drawings).isEqualTo(5);
  }

  @Test
  void picturesAreBoundedInNumberAndInSizeAndCannotDrawThemselves() {
    draw(
        () -> {
          for (int i = 0; i < 10_000; i++) {
            counted(i).draw(graphics, 50, 50);
          }
        });
    assertThat(surface.targets).isEqualTo(6144);
    draw(() -> new Picture("vast", 1e6, 1e3, g -> {}).draw(graphics, 50, 50));
    assertThat(surface.images.get(10_000).key()).isEqualTo("4096x5");
    assertThatThrownBy(() -> draw(() -> endless().draw(graphics, 5, 5)))
        .hasMessage("The picture endless draws itself");
  }

  private static Picture endless() {
    return new Picture("endless", 9, 9, g -> endless().draw(g, 5, 5));
  }

  @Test
  void aTrailKeepsItsLengthGoesBackWithTheWorldAndBreaksAtAJump() {
    Entity shell = world.spawn(new Position(0, 50), new Velocity(6000, 0), new Trail(0.1, 4, 0));
    session.step(20);
    Trail before = world.get(shell, Trail.class);
    assertThat(before.points()).hasSize(9).startsWith(world.get(shell, Position.class));
    Snapshot moment = world.snapshot();
    world.set(shell, new Position(-50, 50));
    session.step(1);
    assertThat(world.get(shell, Trail.class).points()).hasSize(1);
    draw(() -> Trail.draw(world, graphics));
    assertThat(surface.paths).isEmpty();
    session.step(1);
    draw(() -> Trail.draw(world, graphics));
    assertThat(surface.paths).hasSize(3);
    world.restore(moment);
    assertThat(world.get(shell, Trail.class)).isEqualTo(before);
  }
}
