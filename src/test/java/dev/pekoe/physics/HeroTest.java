package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.Intent;
import dev.pekoe.platformer.Jump;
import dev.pekoe.platformer.Platformer;
import dev.pekoe.platformer.Run;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeroTest {
  private final Lab lab = new Lab(Platformer::addTo);
  private final World world = lab.world;

  private Entity hero(double x, double y) {
    return Platformer.spawn(world, new Position(x, y), 12, 20, new Run(), new Jump());
  }

  private void steer(Entity hero, double way, boolean jump) {
    world.set(hero, new Intent(way, 0, jump, false));
  }

  private boolean stands(Entity hero) {
    return world.get(hero, Slide.class).blockedDown();
  }

  @Test
  void aHeroStandsOnACrateAndJumpsOffIt() {
    lab.ground();
    Entity crate = lab.box(0, -12, 24, 24);
    Entity hero = hero(3, -80);
    lab.run(40);
    for (int tick = 0; tick < 120; tick++) {
      assertThat(stands(hero)).as("tick %d", tick).isTrue();
      assertThat(lab.run(1).at(hero).y()).isCloseTo(-34, within(0.3));
    }
    assertThat(lab.at(hero).x()).isCloseTo(3, within(0.2));
    assertThat(lab.at(crate).x()).isCloseTo(0, within(0.2));
    assertThat(CollisionEvents.of(world).involves(hero.index())).isTrue();
    steer(hero, 0, true);
    assertThat(lab.run(10).at(hero).y()).isLessThan(-55);
  }

  @Test
  void aHeroPushesALightCrateAndIsStoppedByAHeavyOne() {
    lab.ground();
    Entity light = lab.box(40, -9, 18, 18);
    Entity heavy = lab.box(-60, -20, 40, 40, new RigidBody().withDensity(5));
    Entity hero = hero(0, -10);
    steer(hero, 1, false);
    for (int tick = 0; tick < 120; tick++) {
      lab.run(1);
      assertThat(lab.at(light).x() - lab.at(hero).x()).isGreaterThan(14.5);
      assertThat(lab.at(hero).y()).isCloseTo(-10, within(0.1));
    }
    assertThat(lab.at(light).x()).isGreaterThan(120);
    steer(hero, -1, false);
    lab.run(300);
    assertThat(lab.at(heavy).x()).isCloseTo(-60, within(2.0));
    assertThat(lab.at(hero).x()).isCloseTo(lab.at(heavy).x() + 26, within(0.3));
    assertThat(world.get(hero, Slide.class).blockedLeft()).isTrue();
  }

  @Test
  void aHeroTipsASeesawAndStaysOnIt() {
    Entity plank = lab.box(0, 0, 160, 8);
    Joints.hinge(world, null, plank, 0, 0, new JointLimit(-0.3, 0.3));
    Entity hero = hero(50, -14);
    lab.run(3);
    int standing = 0;
    for (int tick = 0; tick < 120; tick++) {
      lab.run(1);
      standing += stands(hero) ? 1 : 0;
    }
    assertThat(standing).isGreaterThan(115);
    assertThat(lab.angle(plank)).isCloseTo(0.3, within(0.02));
    assertThat(lab.at(hero).x()).isCloseTo(50, within(5.0));
    steer(hero, -1, false);
    lab.run(35);
    steer(hero, 0, false);
    assertThat(lab.run(120).angle(plank)).isCloseTo(-0.3, within(0.02));
    assertThat(stands(hero)).isTrue();
  }

  @Test
  void aHeroRidesARaft() {
    lab.ground(new Material(0, 0));
    Entity raft = lab.box(0, -5, 80, 10, new Velocity(60, 0));
    Entity hero = hero(0, -20);
    lab.run(120);
    assertThat(lab.at(raft).x()).isCloseTo(120, within(2.0));
    assertThat(lab.at(hero).x()).isCloseTo(lab.at(raft).x(), within(3.0));
  }

  @Test
  void aHeroRidesATurnedSolidThatGlides() {
    Lab lab =
        new Lab(
            systems ->
                Platformer.addTo(
                    systems.add(
                        "glide",
                        w -> Response.glide(w, w.single(Solid.class), new Position(w.tick(), 0)))));
    lab.solid(0, 0, 80, 10, new Rotation(0.1));
    Entity hero = Platformer.spawn(lab.world, new Position(0, -17), 12, 20, new Run());
    assertThat(lab.run(100).at(hero).x()).isCloseTo(100, within(4.0));
  }

  @Test
  void aCrateOnAHerosHeadDoesNotCrushIt() {
    lab.ground();
    Entity hero = hero(0, -10);
    Entity crate = lab.box(0, -70, 16, 16);
    List<Entity> crushed = new ArrayList<>();
    lab.systems.add(
        "watch",
        w ->
            CollisionEvents.of(w)
                .crushedBetween(Slide.class, RigidBody.class, (one, by) -> crushed.add(by)));
    assertThat(lab.run(90).at(crate).y()).isCloseTo(-28, within(0.3));
    assertThat(lab.at(hero)).isEqualTo(new Position(0, -10));
    assertThat(crushed).isEmpty();
  }

  @Test
  void aBouncingBallKnocksABodyOver() {
    Lab lab = new Lab();
    lab.systems.add("bounce", Response::bounce);
    lab.ground();
    Entity skittle = lab.box(100, -30, 8, 60);
    Entity ball =
        lab.world.spawn(
            new Position(0, -50), new Velocity(400, 0), new CircleCollider(8), new Bounce(1, 1));
    lab.run(120);
    assertThat(Math.abs(lab.angle(skittle))).isGreaterThan(1.5);
    assertThat(lab.velocity(ball).dx()).isLessThan(400);
  }

  @Test
  void aHeroWalksOverAChainAndAPolygonWithoutLeavingThem() {
    world.spawn(
        new Position(0, 0),
        new Solid(),
        new ShapeCollider(
            Shape.chain(-50, 0, 50, 0, 100, -20, 130, -20, 180, 10, 230, 10),
            Shape.polygon(230, 10, 280, -15, 320, 0, 360, -10, 900, -10, 900, 90, 230, 90)));
    Entity hero = hero(0, -10);
    lab.run(5);
    steer(hero, 1, false);
    for (int tick = 0; tick < 150; tick++) {
      lab.run(1);
      assertThat(stands(hero)).as("at %s", lab.at(hero)).isTrue();
    }
    assertThat(lab.at(hero).x()).isGreaterThan(430);
    assertThat(lab.at(hero).y()).isCloseTo(-20, within(0.01));
  }

  @Test
  void aHeroJumpsThroughAOneWaySlopeAndDropsThroughItAgain() {
    lab.ground();
    world.spawn(
        new Position(0, -24),
        new Solid(),
        new OneWay(),
        new ShapeCollider(Shape.chain(-50, 5, 50, -5)));
    Entity hero = hero(0, -10);
    lab.run(5);
    steer(hero, 0, true);
    assertThat(lab.run(90).at(hero).y()).isCloseTo(-34.6, within(0.1));
    assertThat(Response.dropThrough(world, hero)).isTrue();
    assertThat(lab.run(60).at(hero).y()).isCloseTo(-10, within(0.1));
  }

  @Test
  void aHeroAmongFallingBodiesStaysInTheRoomAndRestoresExactly() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 4); seed++) {
      Lab room = new Lab(Platformer::addTo);
      Rng random = new Rng(seed);
      room.ground();
      room.solid(-150, -500, 100, 1000);
      room.solid(150, -500, 100, 1000);
      for (int i = 0; i < 25; i++) {
        room.body(
            random.between(-80, 80),
            -80 - 40 * i,
            RandomScene.collider(random, random.between(10, 34)));
      }
      Entity hero =
          Platformer.spawn(room.world, new Position(0, -10), 12, 20, new Run(), new Jump());
      room.systems.add(
          "steer",
          w -> {
            if (w.tick() % 20 == 0) {
              double way = Maths.clamp(w.random().between(-2, 2), -1, 1);
              boolean jump = w.random().between(0, 1) < 0.5;
              w.set(hero, new Intent(way, 0, jump, false));
            }
          });
      for (int round = 0; round < 20; round++) {
        Snapshot before = room.world.snapshot();
        for (int tick = 0; tick < 30; tick++) {
          Position was = room.at(hero);
          Position at = room.run(1).at(hero);
          assertThat(at.x()).as("seed %d", seed).isBetween(-94.01, 94.01);
          assertThat(at.y()).as("seed %d", seed).isLessThan(-9.99);
          assertThat(Maths.length(at.x() - was.x(), at.y() - was.y()))
              .as("seed %d", seed)
              .isLessThan(25);
        }
        String hash = room.world.hash();
        room.world.restore(before);
        assertThat(room.run(30).world.hash()).as("seed %d, round %d", seed, round).isEqualTo(hash);
      }
    }
  }
}
