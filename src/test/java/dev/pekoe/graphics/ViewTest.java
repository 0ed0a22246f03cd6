package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RecordingSurface;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ViewTest {
  private static final List<View> HALVES = View.columns(2, 400, 200);
  private static final View LEFT = HALVES.get(0);
  private static final View RIGHT = HALVES.get(1);
  private static final View MAP = new View(2, 150, 0, 100, 50).withoutEffects();

  /** Two runners, far apart, each followed in half of the screen. */
  private final class Race implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("race", "Race").screen(400, 200, 0);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      systems.add("move", Motion::move);
      for (View half : HALVES) {
        Entity runner =
            world.spawn(
                new Position(1000 * half.id(), 0),
                new Velocity(600, 0),
                new Sprite("runner", 8, 8));
        CameraRig rig = new CameraRig(400, 200).in(half);
        rig.cutTo(world, runner);
        systems.add("camera " + half.id(), current -> rig.follow(current, runner));
      }
    }

    @Override
    public void draw(World world, Graphics graphics) {
      drawing.accept(graphics);
    }
  }

  private Consumer<Graphics> drawing =
      graphics -> {
        HALVES.forEach(half -> graphics.view(half, graphics::sprites));
        graphics.view(MAP, MAP.fit(0, 0, 1000, 500), () -> {});
      };
  private final Session session = new Session(new Race(), 1);
  private final World world = session.world();
  private final Effects effects = Effects.of(world);

  private RecordingSurface draw(double progress) {
    RecordingSurface surface = new RecordingSurface();
    Graphics graphics =
        new Graphics(surface, world, session.simulation().interpolation, actions -> "");
    session.draw(graphics, new Viewport(400, 200, 800, 400), progress);
    return surface;
  }

  private Pointer pointAt(double x, double y) {
    session.simulation().aim(session.controls(), x / 400, y / 200, 400, 200);
    session.step(1);
    return InputState.of(world).pointer();
  }

  @Test
  void eachViewKeepsItsEntityInItsMiddleBetweenTicksToo() {
    session.step(5);
    for (double progress : new double[] {0, 0.3, 1}) {
      assertThat(draw(progress).images)
          .extracting(RecordingSurface.Image::x)
          .containsExactly(200.0, 600.0);
    }
  }

  @Test
  void camerasGoBackWithTheWorld() {
    session.step(10);
    String hash = world.hash();
    session.step(50);
    session.seek(10);
    assertThat(RIGHT.camera(world)).isEqualTo(new Camera(1100, 0, 1));
    assertThat(world.hash()).isEqualTo(hash);
    draw(1);
    assertThat(world.hash()).isEqualTo(hash);
  }

  @Test
  void theScreenOfAViewStartsAtItsCornerAndTheGamesStateComesBack() {
    drawing =
        graphics -> {
          graphics.onScreen();
          graphics.alpha(0.5);
          graphics.view(
              RIGHT,
              () -> {
                graphics.onScreen();
                graphics.image("inside", 10, 20, 4, 4, 0);
              });
          graphics.image("after", 10, 20, 4, 4, 0);
        };
    assertThat(draw(1).images)
        .containsExactly(
            new RecordingSurface.Image("inside", 420, 40, 8, 0, 1),
            new RecordingSurface.Image("after", 20, 40, 8, 0, 0.5));
  }

  @Test
  void thePointerGoesThroughTheTopmostView() {
    draw(1);
    assertThat(pointAt(310, 120)).isEqualTo(new Pointer(1010, 20, false, false, 0, 1));
    assertThat(pointAt(100, 100)).isEqualTo(new Pointer(10, 0, false, false, 0, 0));
    assertThat(pointAt(225, 25)).isEqualTo(new Pointer(750, 250, false, false, 0, 2));
  }

  @Test
  void aDragStaysInTheViewWhereItBegan() {
    draw(1);
    pointAt(200, 25);
    session.controls().holdPointer(true);
    assertThat(pointAt(200, 25).view()).isEqualTo(2);
    assertThat(pointAt(300, 25)).isEqualTo(new Pointer(1500, 250, true, false, 0, 2));
    session.controls().holdPointer(false);
    assertThat(pointAt(300, 25).view()).isEqualTo(1);
  }

  @Test
  void thePointerCanPassThroughAView() {
    drawing = graphics -> graphics.view(MAP.withoutPointer(), () -> {});
    draw(1);
    assertThat(pointAt(225, 25)).isEqualTo(new Pointer(225, 25, false, false, 0));
  }

  @Test
  void thePointerFindsWhatATurnedCameraDrewUnderIt() {
    Camera camera = new Camera(30, -40, 2.5, 1.1);
    Position[] pixel = new Position[1];
    drawing =
        graphics ->
            graphics.view(
                RIGHT,
                camera,
                () -> {
                  var units = graphics.drawState().transform.toMatrix();
                  pixel[0] = new Position(units.toX(45, -33), units.toY(45, -33));
                });
    draw(1);
    Pointer pointer = pointAt(pixel[0].x() / 2, pixel[0].y() / 2);
    assertThat(pointer.x()).isCloseTo(45, within(0.01));
    assertThat(pointer.y()).isCloseTo(-33, within(0.01));
  }

  @Test
  void theWorldsEffectsShowInEachViewAndAViewsOwnInItAlone() {
    effects.popUp(new Position(0, 0), "all", 10, 0);
    effects.in(RIGHT).popUp(new Position(0, 0), "right", 10, 0);
    effects.in(MAP).popUp(new Position(0, 0), "map", 10, 0);
    // Each is drawn twice, for its shadow.
    assertThat(draw(1).texts)
        .containsExactly("all", "all", "all", "all", "right", "right", "map", "map");
    effects.clear();
    assertThat(draw(1).texts).isEmpty();
  }

  @Test
  void aShakeInOneViewLeavesTheOtherStill() {
    effects.in(RIGHT).shake(30);
    session.step(1);
    List<RecordingSurface.Image> runners = draw(1).images;
    assertThat(runners.get(0).x()).isEqualTo(200);
    assertThat(runners.get(1).x()).isNotEqualTo(600);
  }

  @Test
  void aViewsEffectsAreMutedAndFlashNoMoreOftenThanTheWorlds() {
    int plain = draw(1).rectangles;
    effects.mute(true);
    effects.in(LEFT).flash(0xffffff);
    effects.mute(false);
    assertThat(draw(1).rectangles).isEqualTo(plain);
    effects.in(LEFT).flash(0xffffff);
    effects.in(RIGHT).flash(0xffffff);
    effects.flash(0xffffff);
    assertThat(draw(1).rectangles).isEqualTo(plain + 2);
    session.step(60);
    effects.adapt(new Display(1, true, false, false));
    effects.in(LEFT).flash(0xffffff);
    assertThat(draw(1).rectangles).isEqualTo(plain);
  }

  @Test
  void aLargeSwarmInAViewFillsOnlyThatViewsPixels() {
    drawing =
        graphics ->
            graphics.view(
                RIGHT,
                () ->
                    graphics.swarm(
                        dots -> {
                          for (int i = 0; i < 700; i++) {
                            dots.dot(1000, 0, 2, 0xffffff);
                          }
                        }));
    int[] pixels = draw(1).pixels;
    assertThat(pixels).hasSize(400 * 400);
    assertThat(pixels[200 * 400 + 200]).isEqualTo(0xffffffff);
  }

  @Test
  void aViewPaintsItsBackgroundOnlyOverWhatHasBeenDrawn() {
    assertThat(draw(1).rectangles).as("the screen and the minimap").isEqualTo(2);
    drawing =
        graphics -> {
          graphics.view(LEFT, () -> {});
          graphics.fill(0xff0000);
          graphics.view(RIGHT, () -> {});
          graphics.view(MAP.withoutBackground(), () -> {});
        };
    assertThat(draw(1).rectangles).as("the screen, the fill and the right half").isEqualTo(3);
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> new View(64, 0, 0, 1, 1)).hasMessageContaining("id from 0 to 63");
    assertThatThrownBy(() -> new View(0, 0, 0, 0, 1)).hasMessageContaining("size above 0");
    assertThatThrownBy(() -> View.columns(0, 1, 1)).hasMessageContaining("1 to 64 views");
    drawing = graphics -> graphics.view(LEFT, () -> graphics.view(MAP, () -> {}));
    assertThatThrownBy(() -> draw(1)).hasMessageContaining("inside another view");
  }
}
