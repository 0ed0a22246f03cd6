package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.BestChain;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Crew;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/** Sets out the start of a run, from its options. */
final class Opening {
  private static final int RING_ROCKS = 14;

  /** The rocks all but touch, so no shot from inside can miss them. */
  private static final double RING_RADIUS = 335;

  private Opening() {}

  static void setOut(World world) {
    int wave = Options.WAVE.in(world);
    boolean fresh = wave == 1 && Options.WON.in(world) == 0;
    world.setState(new Bounds(0, 0, Arena.WIDTH, Arena.HEIGHT));
    world.setState(fresh ? new Lessons(0, 0) : Lessons.ALL);
    world.setState(new Run(world.random().nextInt(), wave, Phase.FIGHT, 0));
    world.setState(new Tally(Options.SCORE.in(world), Options.CHAIN.in(world)));
    world.setState(new BestChain(0, 0, 0));
    world.setState(new Scenery(Layout.OPEN, 0));
    List<Entity> ships = new ArrayList<>();
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      Hull hull =
          new Hull(Options.SHIELDS.get(seat).in(world), fresh ? Hull.FIRST_SAFE_TICKS : 0, 0);
      ships.add(Flight.launch(world, seat, hull, firstBuild(world, seat, wave)));
    }
    world.setState(new Crew(ships));
    TimeTravel.install(world, Options.CHARGE.in(world));
    if (fresh) {
      layRing(world);
    }
  }

  /** Every other rock is volatile, so the first shot runs right round. */
  private static void layRing(World world) {
    for (int i = 0; i < RING_ROCKS; i++) {
      double direction = i * Maths.TAU / RING_ROCKS - Math.PI / 2;
      Position at = Geometry.ahead(Arena.CENTRE, direction, RING_RADIUS);
      Material material = i % 2 == 0 ? Material.VOLATILE : Material.STONE;
      Rocks.spawn(world, Size.LARGE, material, at, new Velocity(0, 0));
    }
  }

  private static Build firstBuild(World world, int seat, int wave) {
    int ranks = Options.BUILDS.get(seat).in(world);
    if (ranks >= 0) {
      return new Build(ranks);
    }
    Build build = new Build(0);
    for (int skipped = 1; skipped < wave; skipped++) {
      List<Upgrade> offered = build.offer(world.random());
      if (!offered.isEmpty()) {
        build = build.with(offered.get(0));
      }
    }
    return build;
  }
}
