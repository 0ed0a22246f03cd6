package dev.pekoe.arcade.toybox.scenes;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/** Rag dolls that fall on cushions. Each is taken away in its turn, and a new one is dropped. */
final class Dolls {
  private static final int ROWS = 3;
  private static final double COLUMN = 7 * BOX;
  private static final double ROW = 3.6 * BOX;
  private static final double MARGIN = 2.5 * BOX;
  private static final int FIRST_REPLACED = 100; // ticks
  private static final int LIFE = 480; // ticks

  private Dolls() {}

  static void build(World world, int count) {
    int columns = (count + ROWS - 1) / ROWS;
    Room room = Room.around(world, columns * COLUMN + 2 * MARGIN, 0);
    List<Position> line = new ArrayList<>();
    int steps = Maths.round(room.width() / (BOX / 2));
    for (int i = 0; i <= steps; i++) {
      double x = room.width() * i / steps;
      line.add(new Position(x, -BOX * (1.7 + 0.9 * Maths.cos(x / 65) + 0.5 * Maths.sin(x / 149))));
    }
    Room.hill(world, line, 0);
    for (int slot = 0; slot < count; slot++) {
      drop(world, slot, count, slot);
    }
  }

  static void replace(World world, int count, int age) {
    if (age < FIRST_REPLACED) {
      return;
    }
    int due = (age - FIRST_REPLACED) % LIFE;
    for (int turn = (due * count + LIFE - 1) / LIFE; turn * LIFE < (due + 1) * count; turn++) {
      // The step is a prime, so neighbours do not go one after another.
      int slot = turn * 2003 % count;
      world
          .query(Doll.class)
          .forEach(
              (part, doll) -> {
                if (doll.slot() == slot) {
                  world.despawn(part);
                }
              });
      drop(world, slot, count, slot + age);
    }
  }

  private static void drop(World world, int slot, int count, int variety) {
    int columns = (count + ROWS - 1) / ROWS;
    int column = slot / ROWS;
    double x = world.state(Room.class).width() / 2 + (column - (columns - 1) / 2.0) * COLUMN;
    // The first dolls start in view, and later ones above it, or as near as a large room allows.
    double lowest =
        variety == slot ? 6 * BOX : Math.min(world.state(Room.class).height(), 14 * BOX) + BOX;
    double y = -lowest - slot % ROWS * ROW;
    Entity trunk =
        new Doll(slot).spawn(world, x + 1.6 * BOX * Maths.sin(variety * 2.4), y, variety);
    world.set(trunk, new Velocity(260 * Maths.sin(variety * 1.7), 0));
    world.set(trunk, new Spin(14 * Maths.cos(variety * 1.3)));
  }
}
