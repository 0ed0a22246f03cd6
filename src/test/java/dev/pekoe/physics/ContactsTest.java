package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.collision.TileContact;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContactsTest {
  private final Lab lab = new Lab();
  private final World world = lab.world;
  private final Contact hit = new Contact();

  @Test
  void anImpactGivesItsPointNormalAndStrengthOnce() {
    Entity ground = lab.ground();
    Entity box = lab.box(70, -210, 20, 20);
    List<double[]> impacts = new ArrayList<>();
    lab.systems.add(
        "listen",
        w ->
            lab.physics.impacts(
                RigidBody.class,
                (body, other, at) -> {
                  assertThat(List.of(body, other)).containsExactly(box, ground);
                  impacts.add(
                      new double[] {at.x(), at.y(), at.normalY(), at.speed(), at.impulse()});
                }));
    lab.run(200);
    double speed = Math.sqrt(2 * Lab.GRAVITY * 200);
    assertThat(impacts).hasSize(1);
    assertThat(Arrays.copyOf(impacts.get(0), 3))
        .containsExactly(new double[] {70, 0, 1}, within(0.5));
    assertThat(impacts.get(0)[3]).isCloseTo(speed, withinPercentage(4));
    assertThat(impacts.get(0)[4]).isCloseTo(400 * speed, withinPercentage(6));
    Contact resting = CollisionEvents.of(world).contact(ground, box);
    assertThat(resting.normalY()).isEqualTo(-1);
    assertThat(resting.impulse()).isCloseTo(lab.physics.weight(box) / 60, withinPercentage(2));
  }

  @Test
  void aBodyMayBeDespawnedForItsOwnContactWhileAJointHoldsIt() {
    lab.ground();
    Entity egg = lab.ball(0, -50, 8, new Fast());
    Entity other = lab.ball(0, -90, 8);
    Entity rod = Joints.rod(world, other, lab.at(other), egg, lab.at(egg));
    CollisionEvents events = CollisionEvents.of(world);
    lab.systems.add(
        "smash", w -> events.beganBetween(Fast.class, Solid.class, (a, b) -> w.despawn(a)));
    int ended = 0;
    for (int tick = 0; tick < 90; tick++) {
      lab.run(1);
      ended += events.endedCount();
    }
    assertThat(ended).isEqualTo(1);
    assertThat(world.isAlive(rod)).isFalse();
    assertThat(lab.at(other).y()).isCloseTo(-8, within(0.1));
  }

  @Test
  void aSensorSeesATurnedShapeAndWhatCrossesItWithinATick() {
    lab.physics.setGravity(0, 0);
    lab.box(0, 0, 100, 4, new Rotation(Math.PI / 4));
    Entity onIt = world.spawn(new Position(30, 30), new CircleCollider(2));
    world.spawn(new Position(45, 0), new CircleCollider(2));
    assertThat(lab.run(1).world.service(CollisionEvents.class))
        .extracting(CollisionEvent::entityB)
        .containsExactly(onIt);
    world.spawn(new Position(1100, 500), new Collider(2, 100));
    lab.ball(0, 500, 4, new Velocity(30_000, 0));
    List<Integer> counts = new ArrayList<>();
    for (int tick = 0; tick < 5; tick++) {
      counts.add(CollisionEvents.of(lab.run(1).world).size());
    }
    assertThat(counts).containsExactly(1, 1, 2, 1, 1);
  }

  @Test
  void aBulletMeetsBodiesEarliestFirst() {
    lab.physics.setGravity(0, 0);
    Entity far = lab.box(300, 0, 20, 20);
    Entity near = lab.box(100, 0, 20, 20);
    Entity bullet =
        world.spawn(new Position(0, 0), new CircleCollider(1), new Velocity(24_000, 0), new Fast());
    List<Entity> met = new ArrayList<>();
    lab.systems.add(
        "shoot",
        w -> {
          CollisionEvents.of(w).between(Fast.class, RigidBody.class, (shot, body) -> met.add(body));
          CollisionEvents.of(w).contact(bullet, near, hit);
        });
    lab.run(1);
    assertThat(met).containsExactly(near, far);
    assertThat(new double[] {hit.x(), hit.normalX(), hit.time()})
        .containsExactly(new double[] {90, 1, 89 / 400.0}, within(1e-3));
  }

  @Test
  void queriesSeeTurnedShapes() {
    Entity plank = lab.box(0, 0, 100, 4, new Rotation(Math.PI / 4));
    Entity line =
        world.spawn(new Position(0, 200), new ShapeCollider(Shape.chain(-50, 0, 0, 0, 50, 50)));
    Entity disc = lab.ball(300, 0, 10);
    Space space = Space.of(world);
    assertThat(space.ray(20, -100, 20, 100, -1, hit)).isEqualTo(plank);
    assertThat(new double[] {hit.y(), hit.normalX(), hit.normalY()})
        .containsExactly(
            new double[] {20 - 2 * Math.sqrt(2), Math.sqrt(0.5), -Math.sqrt(0.5)}, within(1e-4));
    assertThat(space.ray(45, -20, 45, 20, -1)).isNull();
    assertThat(space.ray(0, 100, 0, 300, -1, hit)).isEqualTo(line);
    assertThat(space.ray(-20, 300, -20, 100, -1, hit)).isEqualTo(line);
    assertThat(hit.normalY()).isEqualTo(1);
    assertThat(space.ray(300, 0, 300, 0, -1)).isEqualTo(disc);
    assertThat(space.ray(20, -100, 20, 100, 2)).isNull();
    List<Entity> found = new ArrayList<>();
    space.atPoint(30, 30, -1, found::add);
    space.atPoint(45, 0, -1, found::add);
    space.inCircle(308, 8, 2, -1, found::add);
    space.inBox(25, 225, 4, 4, -1, found::add);
    assertThat(found).containsExactly(plank, disc, line);
    assertThat(space.nearest(45, 0, 31, -1)).isEqualTo(plank);
    assertThat(space.nearest(45, 0, 29, -1)).isNull();
    world.despawn(plank);
    assertThat(space.ray(20, -100, 20, 100, -1)).isNull();
  }

  @Test
  void anyShapeCanBeCastAndOverlapped() {
    Entity grid = Collisions.addTiles(world, new Lab.Tiles("####"), new Solid());
    Entity diamond = lab.box(200, 0, 20, 20, new Rotation(Math.PI / 4), new Velocity(500, 0));
    Shape probe = Shape.box(10, 10);
    assertThat(lab.physics.cast(probe, new Position(100, 0), new Position(300, 0), -1, hit))
        .isEqualTo(diamond);
    assertThat(hit.x()).isCloseTo(200 - 10 * Math.sqrt(2), within(1e-3));
    assertThat(hit.time()).isCloseTo((hit.x() - 105) / 200, within(1e-3));
    assertThat(hit.normalX()).isCloseTo(-1, within(1e-6));
    assertThat(lab.physics.cast(probe, new Position(40, -50), new Position(40, 50), -1, hit))
        .isEqualTo(grid);
    assertThat(hit.tile()).isEqualTo(new TileContact(grid, 2, 0, 0, -1));
    assertThat(lab.physics.cast(probe, new Position(40, -5), new Position(40, -50), -1, hit))
        .isNull();
    assertThat(lab.physics.overlapping(Shape.capsule(200, 4), new Position(120, 5), -1))
        .containsExactly(grid, diamond);
  }

  @Test
  void aBodyMeetsTheTilesThatItRestsOnOrOverlaps() {
    Collisions.addTiles(world, new Lab.Tiles("....", "####"), new Solid());
    Collisions.addTiles(world, new Lab.Tiles(".#.."), new Fast());
    lab.ball(24, -20, 6);
    lab.run(90);
    List<String> met = new ArrayList<>();
    for (Class<? extends Component> grid : List.of(Solid.class, Fast.class)) {
      CollisionEvents.of(world)
          .betweenTiles(
              RigidBody.class, grid, (ball, tile) -> met.add(tile.column() + "," + tile.row()));
    }
    assertThat(met).containsExactly("1,1", "1,0");
  }
}
