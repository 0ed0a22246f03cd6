package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import java.util.Random;

/** Ways to scatter shapes that each defeat some kind of broad phase. */
enum Layout {
  UNIFORM,
  ON_WHOLE_NUMBERS,
  CLUSTERS,
  LINE,
  DIAGONAL,
  WALLS,
  MIXED_SIZES,
  PLANKS,
  FAR_APART,
  ONE_OUTLIER,
  NEGATIVE;

  Scene fill(int count, Random random, boolean layered) {
    Scene scene = new Scene();
    double side = 40 * Math.sqrt(count);
    for (int i = 0; i < count; i++) {
      double x = random.nextDouble(side);
      double y = random.nextDouble(side);
      double width = random.nextDouble(10, 30);
      double height = random.nextDouble(10, 30);
      switch (this) {
        case UNIFORM -> {}
        case ON_WHOLE_NUMBERS -> {
          x = Math.floor(x / 16);
          y = Math.floor(y / 16);
          width = 2 * random.nextInt(4);
          height = 2 * random.nextInt(4);
        }
        case CLUSTERS -> {
          int cluster = random.nextInt(count / 100 + 1);
          x = cluster * 7919 % 97 * 900 + random.nextDouble(100);
          y = cluster * 450 + random.nextDouble(100);
        }
        case LINE, DIAGONAL -> {
          x = random.nextDouble(40.0 * count);
          y = this == LINE ? 0 : x;
        }
        case WALLS -> {
          width = i < 4 ? 1920 : width;
          height = i < 2 ? 1080 : height;
        }
        case MIXED_SIZES, PLANKS -> {
          x *= 4;
          y *= 4;
          width = Math.pow(1000, random.nextDouble());
          height = this == PLANKS ? Math.pow(1000, random.nextDouble()) : width;
        }
        case FAR_APART -> {
          x += i % 2 * 1e9;
          y += i % 2 * 1e9;
        }
        case ONE_OUTLIER -> x = i == 0 ? -1e15 : x;
        case NEGATIVE -> {
          x -= side / 2;
          y -= 1e6;
        }
      }
      boolean round = random.nextInt(3) == 0 && this != PLANKS;
      Entity entity = round ? scene.circle(x, y, width / 2) : scene.box(x, y, width, height);
      if (layered && random.nextInt(5) > 0) {
        scene.world.add(
            entity,
            new CollisionLayers(random.nextInt(8), random.nextBoolean() ? -1 : random.nextInt(8)));
      }
    }
    return scene;
  }
}
