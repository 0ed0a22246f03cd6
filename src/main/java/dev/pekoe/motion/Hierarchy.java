package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The system that moves children with their {@link Parent}, and methods to create and find
 * children.
 */
public final class Hierarchy {
  private Hierarchy() {}

  /**
   * The system that sets each child's {@link Position} and {@link Rotation} from its parent's,
   * adding those components if they are missing. Run it after every system that moves a parent.
   * Throws if the parents form a cycle.
   */
  public static void run(World world) {
    if (world.query(Parent.class).tables().isEmpty()) {
      return;
    }
    Family family = familyOf(world);
    family.despawnOrphans();
    family.placer.run(world);
  }

  /**
   * Spawns a child, and gives it its {@link Position} and {@link Rotation} immediately. Throws if
   * the parent is not alive.
   */
  public static Entity spawn(World world, Parent parent, Component... components) {
    Pose pose = poseOn(world, parent);
    List<Component> all = new ArrayList<>(Arrays.asList(components));
    all.removeIf(given -> given instanceof Position || given instanceof Rotation);
    all.add(parent);
    all.add(new Position(pose.x, pose.y));
    all.add(new Rotation(pose.angle));
    return world.spawn(all.toArray(new Component[0]));
  }

  /**
   * Makes an entity a child, and moves it to the offset in {@code parent}. Throws, without changing
   * anything, if the parent is not alive or the entity would become its own ancestor.
   */
  public static void attach(World world, Entity child, Parent parent) {
    Pose pose = poseOn(world, parent);
    familyOf(world).check(child, List.of(parent));
    world.add(child, parent);
    world.add(child, new Position(pose.x, pose.y));
    world.add(child, new Rotation(pose.angle));
  }

  /**
   * Makes an entity a child without moving it, like an arrow that sticks in its target. Throws if
   * the entity would become its own ancestor.
   */
  public static void attach(World world, Entity child, Entity parent) {
    Pose local = Pose.of(world, child).toLocal(Pose.of(world, parent), false);
    attach(world, child, new Parent(parent, local.x, local.y, local.angle));
  }

  /** Removes a child from its parent. It stays where it is, and keeps its own children. */
  public static void detach(World world, Entity child) {
    world.remove(child, Parent.class);
  }

  /** Returns a new list of an entity's direct children, in entity order. */
  public static List<Entity> childrenOf(World world, Entity parent) {
    return world.query(Parent.class).tables().isEmpty()
        ? new ArrayList<>()
        : familyOf(world).childrenOf(parent);
  }

  /**
   * Converts a point from an entity's local coordinates to world coordinates, for example to find
   * the muzzle of a turret.
   */
  public static Position toWorld(World world, Entity entity, double x, double y) {
    Pose pose = poseOn(world, new Parent(entity, x, y));
    return new Position(pose.x, pose.y);
  }

  private static Pose poseOn(World world, Parent link) {
    if (!world.isAlive(link.entity())) {
      throw new IllegalArgumentException(
          "Nothing can be placed on " + link.entity() + ", which is not alive");
    }
    return new Pose()
        .set(link.x(), link.y(), link.angle())
        .toWorld(Pose.of(world, link.entity()), link.upright());
  }

  private static Family familyOf(World world) {
    return (Family) Objects.requireNonNull(world.relations());
  }
}
