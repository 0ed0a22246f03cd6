package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A level drawn in text, in cells of 16, with a hero of 16 by 22 who has every move. */
final class Stage {
  private static final Map<Character, Cell> LEGEND =
      Map.of(
          '#',
          Cell.of(1),
          '/',
          Cell.of(2),
          'L',
          Cell.of(3),
          '-',
          Cell.of(4),
          'a',
          Cell.of(5),
          'b',
          Cell.of(6),
          '!',
          Cell.of(7));

  final World world = new World(0, 60);
  final List<Moved.Kind> moves = new ArrayList<>();
  final Entity hero;
  int crushes;

  private final Schedule systems = Platformer.addTo(new Schedule()).add("watch", this::watch);

  /** The hero's feet start at a place. */
  Stage(double x, double feet, String... lines) {
    Collisions.install(world);
    Terrain.install(world, TileMap.of(MapLayer.ofText("ground", 16, LEGEND, lines)));
    Collisions.addTiles(
        world,
        LayerShapes.of(world, "ground")
            .shaping(2, TileShape.polygon(0, 16, 16, 0, 16, 16))
            .shaping(3, TileShape.polygon(0, 0, 16, 16, 0, 16))
            .shaping(4, TileShape.oneWay(0, 0, 16, 8))
            .shaping(5, TileShape.polygon(0, 16, 16, 8, 16, 16))
            .shaping(6, TileShape.polygon(0, 8, 16, 0, 16, 16, 0, 16))
            .shaping(7, TileShape.polygon(8, 16, 16, 0, 16, 16)),
        new Solid());
    hero = body(x, feet);
  }

  /** On a long floor at y = 16. */
  static Stage flat() {
    return new Stage(800, 16, "", "#".repeat(100)).run(2);
  }

  Entity body(double x, double feet) {
    return Platformer.spawn(
        world,
        new Position(x, feet - 11),
        16,
        22,
        new Run(),
        new Jump(),
        new WallSlide(),
        new WallJump(),
        new Dash(),
        new CornerCorrection(),
        new LiftMomentum());
  }

  Entity block(double x, double top, double width, double dx, double dy) {
    return world.spawn(
        new Position(x, top + 8), new Collider(width, 16), new Velocity(dx, dy), new Solid());
  }

  Entity crate(double x, double bottom) {
    return Platformer.spawn(
        world, new Position(x, bottom - 8), 16, 16, new Solid(), new Pushable());
  }

  private void watch(World current) {
    current.events(Moved.class).stream()
        .filter(moved -> moved.body().equals(hero))
        .forEach(moved -> moves.add(moved.kind()));
    CollisionEvents.of(current)
        .crushedBetween(Intent.class, Solid.class, (body, solid) -> crushes++);
  }

  Stage steer(double x) {
    return ask(x, 0, false, false);
  }

  Stage ask(double x, double y, boolean jump, boolean dash) {
    world.set(hero, new Intent(x, y, jump, dash));
    return this;
  }

  Stage run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      systems.tick(world);
    }
    return this;
  }

  /** Runs until the hero is on the ground, or off it. */
  Stage until(boolean grounded) {
    for (int tick = 0; grounded() != grounded; tick++) {
      assertThat(tick).isLessThan(600);
      run(1);
    }
    return this;
  }

  Position at(Entity entity) {
    return world.get(entity, Position.class);
  }

  double x() {
    return at(hero).x();
  }

  double feet() {
    return at(hero).y() + 11;
  }

  Velocity velocity() {
    return world.get(hero, Velocity.class);
  }

  boolean grounded() {
    return world.get(hero, Slide.class).blockedDown();
  }
}
