package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Ignores;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Detection, response and queries, in a square that grows with the crowd. */
final class CollisionFeatures {
  private static final int ALL = CollisionLayers.ALL;
  private static final Collider BOX = new Collider(16, 16);
  private static final CircleCollider BALL = new CircleCollider(8);

  private CollisionFeatures() {}

  static List<Feature> all() {
    return List.of(
        linear("collision.boxes", 300, "boxes", load -> crowd(load, BOX)),
        linear("collision.circles", 300, "circles", load -> crowd(load, BALL)),
        linear("collision.fast", 100, "fast circles", load -> crowd(load, BALL, new Fast())),
        linear("collision.ignores", 100, "circles", CollisionFeatures::ignores),
        linear("collision.events", 300, "circles", CollisionFeatures::events),
        constant("collision.amongStill", 300, "still boxes", CollisionFeatures::amongStill),
        linear("response.slide", 30, "solid sliders", CollisionFeatures::slide),
        linear("response.bounce", 100, "balls", CollisionFeatures::bounce),
        linear("response.glide", 10, "lifts with riders", CollisionFeatures::glide),
        constant(
            "space.atPoint",
            300,
            "shapes",
            load ->
                ask(load, (space, at) -> space.atPoint(at.x(), at.y(), ALL, found -> load.sum++))),
        constant(
            "space.inBox",
            300,
            "shapes",
            load ->
                ask(
                    load,
                    (space, at) ->
                        space.inBox(at.x(), at.y(), 100, 100, ALL, found -> load.sum++))),
        constant(
            "space.inCircle",
            300,
            "shapes",
            load ->
                ask(
                    load,
                    (space, at) -> space.inCircle(at.x(), at.y(), 50, ALL, found -> load.sum++))),
        constant(
            "space.ray",
            300,
            "shapes",
            load ->
                ask(
                    load,
                    (space, at) -> space.ray(at.x(), at.y(), load.side / 2, load.side / 2, ALL))),
        constant(
            "space.nearest",
            300,
            "shapes",
            load -> ask(load, (space, at) -> space.nearest(at.x(), at.y(), 1e6, ALL))),
        constant(
            "space.nearestFromAfar",
            300,
            "shapes",
            load -> ask(load, (space, at) -> space.nearest(at.x(), -load.side, 1e6, ALL))),
        linear("space.fits", 100, "shapes that ask", CollisionFeatures::fits));
  }

  private static List<Entity> crowd(Workload load, Component... parts) {
    load.world().setState(new Bounds(0, 0, load.side + 40, load.side + 40));
    load.run(Motion::move, Response::confine, Collisions::detect);
    return load.spawn(
        i -> {
          List<Component> components = new ArrayList<>(List.of(parts));
          components.addAll(List.of(load.cell(i), load.velocity(200), new Confined(1)));
          return components;
        });
  }

  private static void ignores(Workload load) {
    List<Entity> crowd = crowd(load, BALL);
    crowd.forEach(entity -> load.world().add(entity, new Ignores(load.anyOf(crowd))));
    load.settling = 8;
  }

  private static void events(Workload load) {
    crowd(load, BALL);
    load.settling = 8;
    load.run(
        world -> {
          CollisionEvents events = CollisionEvents.of(world);
          events.between(
              Position.class, Velocity.class, (a, b) -> load.sum += events.contact(a, b).depth());
          events.beganBetween(Position.class, Velocity.class, (a, b) -> load.sum++);
          events.endedBetween(Position.class, Velocity.class, (a, b) -> load.sum++);
        });
  }

  private static void amongStill(Workload load) {
    load.spawn(i -> List.of(load.cell(i), BOX, new Solid()));
    for (int i = 0; i < 20; i++) {
      load.world().spawn(load.place(), load.velocity(5), BALL);
    }
    load.run(Motion::move, Collisions::detect);
    load.settling = 40;
  }

  private static void slide(Workload load) {
    List<Entity> crowd = crowd(load, BOX, new Slide(), new Solid());
    load.run(
        Response::slide, world -> crowd.forEach(entity -> world.set(entity, load.velocity(400))));
    load.settling = 6;
  }

  private static void bounce(Workload load) {
    crowd(load, BALL, new Bounce(1, 1));
    load.run(Response::bounce);
    load.settling = 8;
  }

  private static void glide(Workload load) {
    List<Entity> lifts = load.spawn(i -> List.of(load.cell(i), new Collider(24, 4), new Solid()));
    load.spawn(
        i ->
            List.of(
                new Position(load.cell(i).x(), load.cell(i).y() - 6),
                new Velocity(0, 0),
                new Collider(8, 8),
                new Slide()));
    load.run(
        world -> {
          for (Entity lift : lifts) {
            Position at = world.get(lift, Position.class);
            Response.glide(world, lift, new Position(at.x(), at.y() - 0.5));
          }
        },
        Motion::move,
        Collisions::detect,
        Response::slide);
  }

  /** Asks 200 times in each tick about a crowd that stands still. */
  private static void ask(Workload load, BiConsumer<Space, Position> question) {
    load.spawn(i -> List.of(load.place(), BALL));
    load.repeat(200, () -> question.accept(Space.of(load.world()), load.place()));
  }

  private static void fits(Workload load) {
    List<Entity> crowd = crowd(load, BOX, new Solid());
    load.run(
        world -> {
          for (Entity entity : crowd) {
            Position at = load.place();
            load.sum += Space.of(world).fits(entity, at.x(), at.y()) ? 1 : 0;
          }
        });
  }
}
