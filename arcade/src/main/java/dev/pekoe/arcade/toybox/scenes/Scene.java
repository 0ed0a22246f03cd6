package dev.pekoe.arcade.toybox.scenes;

import dev.pekoe.ecs.World;

/** The scenes, in the order of their numbers. Each has a size, {@code n}. */
public enum Scene {
  /** A pyramid with n boxes in its base. */
  PYRAMID("Pyramid", 11, 200),
  /** A hollow box that a motor turns, with n small bodies in it. */
  TUMBLER("Tumbler", 150, 20_000),
  /** A net of n by n beads, hinged to their neighbours. */
  NET("Net", 14, 140),
  /** A rain of n rag dolls on uneven ground, which are replaced one by one. */
  DOLLS("Dolls", 9, 2000),
  /** A road of hills and rope bridges, and n trucks with loose loads. */
  TRUCK("Truck", 1, 500),
  /** A town of n houses, which sleeps until a wrecking ball comes. */
  TOWN("Town", 7, 1500);

  /** The side of a box, in pixels. The benchmark's peers call it a metre. */
  public static final double BOX = 48;

  private final String title;
  private final int usualSize;
  private final int largestSize;

  Scene(String title, int usualSize, int largestSize) {
    this.title = title;
    this.usualSize = usualSize;
    this.largestSize = largestSize;
  }

  /** Its name, for players. */
  public String title() {
    return title;
  }

  /** The size that suits a screen. */
  public int usualSize() {
    return usualSize;
  }

  /** The size at which it has about 20,000 bodies. */
  public int largestSize() {
    return largestSize;
  }

  /**
   * Spawns it at its usual size, as a player first meets it. The net then has threads for hinges.
   */
  public void build(World world) {
    if (this == NET) {
      Curtain.build(world);
    } else {
      build(world, usualSize);
    }
  }

  /** Spawns it in a world that has physics. */
  public void build(World world, int n) {
    switch (this) {
      case PYRAMID -> Pyramid.build(world, n);
      case TUMBLER -> Tumbler.build(world, n);
      case NET -> Net.build(world, n);
      case DOLLS -> Dolls.build(world, n);
      case TRUCK -> Road.build(world, n);
      case TOWN -> Town.build(world, n);
    }
  }

  /** Does what the scene does by itself, before the step of a tick. Its age is in ticks. */
  public void run(World world, int n, int age) {
    switch (this) {
      case DOLLS -> Dolls.replace(world, n, age);
      case TRUCK -> Truck.turnAtTheEnds(world);
      case TOWN -> Town.releaseBall(world, age);
      default -> {}
    }
  }
}
