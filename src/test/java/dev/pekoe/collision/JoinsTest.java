package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A block of tiles and one box of the same size, side by side in two worlds. */
class JoinsTest {
  private static Scene block(int columns, int rows, boolean gridded) {
    Scene scene = new Scene().responding();
    scene.gridded = gridded;
    scene.tiles(0, 0, 192, 96, columns, rows);
    return scene;
  }

  private static double place(Random random, double least, double most) {
    double value = random.nextDouble(least, most);
    return random.nextBoolean() ? value : 8 * Math.rint(value / 8);
  }

  @Property(seed = "21", tries = 1500)
  void aRayMeetsTilesAsItMeetsOneBox(@ForAll long seed, @ForAll boolean gridded) {
    Random random = new Random(seed);
    double x = place(random, -64, 256);
    double y = place(random, -64, 160);
    double toX = random.nextInt(3) == 0 ? x : x + 160 * random.nextInt(-2, 3);
    double toY = random.nextInt(3) == 0 ? y : y + 160 * random.nextInt(-2, 3);
    // Sevenths leave rounding in the joins, but also at the block's own right side.
    Scene tiled =
        block(
            x == 192 || toX == 192 || random.nextBoolean() ? 6 : 7, 1 + random.nextInt(4), gridded);
    Scene whole = block(1, 1, false);
    Contact got = new Contact();
    Contact wanted = new Contact();
    boolean hits = whole.space.ray(x, y, toX, toY, -1, wanted) != null;
    assertThat(tiled.space.ray(x, y, toX, toY, -1, got) != null)
        .as("from %s, %s to %s, %s", x, y, toX, toY)
        .isEqualTo(hits);
    assertThat(got.time()).isCloseTo(wanted.time(), within(1e-7));
    if (wanted.time() > 0
        && !(Math.abs(wanted.x() - 96) > 95.9 && Math.abs(wanted.y() - 48) > 47.9)) {
      assertThat(List.of(got.normalX(), got.normalY()))
          .isEqualTo(List.of(wanted.normalX(), wanted.normalY()));
    }
    List<Entity> inTiles = new ArrayList<>();
    List<Entity> inWhole = new ArrayList<>();
    tiled.space.atPoint(x, y, -1, inTiles::add);
    whole.space.atPoint(x, y, -1, inWhole::add);
    assertThat(inTiles).hasSameSizeAs(inWhole);
  }

  @Property(seed = "22", tries = 600)
  void aBodyStartsGrowsSlidesAndBouncesOnTilesAsOnOneBox(
      @ForAll long seed, @ForAll boolean gridded) {
    Random random = new Random(seed);
    List<Scene> scenes =
        List.of(block(1 + random.nextInt(12), 1 + random.nextInt(6), gridded), block(1, 1, false));
    boolean round = random.nextBoolean();
    Component response = random.nextBoolean() ? new Slide() : new Bounce(1, 0.5);
    // The fractions keep two ways out from being exactly as short.
    double x = place(random, -32, 224) + 0.25;
    double y = place(random, -32, 128) + 0.125;
    double size = place(random, 8, 48);
    List<Entity> bodies =
        scenes.stream().map(s -> s.shape(round, x, y, size, response, new Velocity(0, 0))).toList();
    for (int tick = 0; tick < 30; tick++) {
      Position at = scenes.get(1).at(bodies.get(1));
      Velocity pressing =
          new Velocity((random.nextDouble(192) - at.x()) * 9, (random.nextDouble(96) - at.y()) * 9);
      for (int i = 0; i < 2; i++) {
        Scene scene = scenes.get(i);
        scene.world.set(bodies.get(i), at);
        scene.world.set(bodies.get(i), tick == 0 ? new Velocity(0, 0) : pressing);
        if (tick == 15) {
          scene.world.set(
              bodies.get(i), round ? new CircleCollider(size) : new Collider(2 * size, 3 * size));
        }
        scene.tick();
      }
      Position got = scenes.get(0).at(bodies.get(0));
      Position wanted = scenes.get(1).at(bodies.get(1));
      // A circle rounds the block's own corners in straight pieces, which may start elsewhere.
      double tolerance = round && tick > 0 ? size / 16 : 1e-4;
      assertThat(Math.hypot(got.x() - wanted.x(), got.y() - wanted.y()))
          .as("seed %d, tick %d, size %s from %s: %s, not %s", seed, tick, size, at, got, wanted)
          .isLessThan(tolerance);
      assertThat(scenes.get(0).bounces()).isEqualTo(scenes.get(1).bounces());
    }
  }

  @Test
  void aBodyThatGrowsInAnInnerCornerLeavesBothWalls() {
    Scene scene = new Scene().responding();
    scene.tiles(0, 0, 320, 4, 10, 1);
    scene.tiles(-4, -320, 4, 320, 1, 10);
    Entity body = scene.box(8, -8, 40, 40, new Slide(), new Velocity(0, 0));
    scene.tick();
    assertThat(scene.at(body)).isEqualTo(new Position(20, -20));
  }

  @Property(seed = "23", tries = 300)
  void aBoxThatPressesAlongAWallEntersAGapThatItFitsAndNoOther(@ForAll long seed) {
    Random random = new Random(seed);
    double spare = new double[] {0, 0, 0.5, 0.001, -0.001}[random.nextInt(5)];
    boolean upright = random.nextBoolean();
    double way = random.nextBoolean() ? 1 : -1;
    double speed = random.nextBoolean() ? 120 : random.nextDouble(60, 5000);
    Scene scene = new Scene().responding();
    for (int tile = 0; tile < 40; tile++) {
      double along = (tile % 2 * 2 - 1) * (32 + spare / 2 + 16 * (tile - tile % 2));
      scene.box(upright ? 16 : along, upright ? along : 16, 32, 32, new Solid());
    }
    double start = -way * place(random, 40, 200);
    Entity body = scene.box(upright ? -16 : start, upright ? start : -16, 32, 32);
    scene.world.add(body, random.nextBoolean() ? new Slide() : new Bounce(1, 0));
    double deepest = -16;
    for (int tick = 0; tick * speed / 60 < 400; tick++) {
      scene.world.add(
          body, upright ? new Velocity(180, way * speed) : new Velocity(way * speed, 180));
      scene.tick();
      deepest = Math.max(deepest, upright ? scene.at(body).x() : scene.at(body).y());
    }
    assertThat(deepest > -15).isEqualTo(spare >= 0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5})
  void aCircleRollsIntoAGapThatItFits(double spare) {
    for (int start = 0; start < 20; start++) {
      Scene scene = new Scene().responding();
      scene.box(-216 - spare / 2, 16, 400, 32, new Solid());
      scene.box(216 + spare / 2, 16, 400, 32, new Solid());
      Entity body = scene.circle(-100 - 0.37 * start, -16, 16, new Slide());
      for (int tick = 0; tick < 120; tick++) {
        scene.world.add(body, start < 10 ? new Velocity(120, 180) : new Velocity(2400, 3600));
        scene.tick();
      }
      assertThat(scene.at(body).y()).isGreaterThan(32);
    }
  }
}
