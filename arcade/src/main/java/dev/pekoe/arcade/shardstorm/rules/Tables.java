package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Fixtures;
import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Flare;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.arcade.shardstorm.model.run.BestChain;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Crew;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.Well;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.arcade.shardstorm.model.tricks.Target;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick;
import dev.pekoe.arcade.shardstorm.model.tricks.Tricks;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** Lays out the tables of Trick shots, and keeps them still. */
final class Tables {
  private static final Velocity STILL = new Velocity(0, 0);
  private static final int WAVES_PER_SECTOR = Waves.LAST / Sector.values().length;

  /** Every try starts from the same empty world, so an aim always does what it did before. */
  private enum Moment {
    EMPTY
  }

  private Tables() {}

  static void install(World world) {
    world.setState(new Bounds(0, 0, Arena.WIDTH, Arena.HEIGHT));
    world.setState(Lessons.ALL);
    world.setState(new Tally(0, 0));
    world.setState(new BestChain(0, 0, 0));
    world.setState(new Progress(0, false));
    world.setState(new Scenery(Layout.OPEN, 0));
    world.setState(new Cue(Cue.FIRST, 0, Arena.CENTRE, false, false));
    Bookmarks.install(world, List.of(Logbook.class, Cue.class));
    Bookmarks.of(world).mark(Moment.EMPTY);
  }

  static void lay(World world, int table, Attempt.Step step) {
    Bookmarks.of(world).goTo(Moment.EMPTY);
    Effects.of(world).clear();
    Trick trick = Tricks.get(table);
    world.setState(new Attempt(table, step, 0, List.of()));
    // The sector's first wave lends its sky and its music.
    world.setState(new Run(0, 1 + WAVES_PER_SECTOR * trick.sector().ordinal(), Phase.FIGHT, 0));
    world.setState(new Fixtures(trick.pieces()));
    Build bare = new Build(0);
    // It has no collider, so fragments fly over it.
    Entity ship =
        world.spawn(
            new Player(),
            new Helm(0, 0, 0),
            new Hull(0, 0, 0),
            trick.rule() == Trick.Rule.WELL ? bare.with(Upgrade.WELL) : bare,
            new Cannon(
                trick.rule() == Trick.Rule.COLD_GUN ? Cannon.RELOAD_TICKS : Cannon.FOCUSED_TICKS),
            trick.ship(),
            STILL,
            new Rotation(world.state(Cue.class).heading() + Math.PI / 2),
            new Sprite(Ship.image(0), Ship.DRAWN_SIZE, Ship.DRAWN_SIZE),
            new Appearance(1, 1, 3));
    world.setState(new Crew(List.of(ship)));
    for (int number = 0; number < trick.balls().size(); number++) {
      place(world, trick, number);
    }
  }

  /** Takes away all that is in flight, and puts the first rock back if it has gone. */
  static void rewind(World world, Trick trick) {
    for (Entity entity :
        world.query(Position.class).without(Target.class).without(Player.class).entities()) {
      world.despawn(entity);
    }
    boolean stands = false;
    for (Entity rock : world.query(Target.class).entities()) {
      stands |= world.get(rock, Target.class).number() == 0;
    }
    if (!stands) {
      Looks.grow(world, place(world, trick, 0), 0);
    }
    Effects.of(world).clear();
    Effects.of(world).ring(trick.balls().get(0).at(), 260, Palette.VIOLET);
    Sound.REWIND.play(world, Arena.CENTRE);
  }

  /** Only a well moves a table's rocks. */
  static void holdStill(World world) {
    if (world.query(Well.class).count() == 0) {
      world.query(Target.class).forEach((rock, target) -> world.set(rock, STILL));
    }
  }

  /** A fragment that has cooled turns to dust, so only the table's own rocks are ever left. */
  static void sweep(World world) {
    for (Entity spent :
        world.query(Rock.class).without(Target.class).without(Hot.class).entities()) {
      int color = world.get(spent, Rock.class).material().color;
      Effects.of(world).burst(Geometry.at(world, spent), new Burst(12, 160, 6, 0.6, color));
      world.despawn(spent);
    }
    world.query(Shard.class).entities().forEach(world::despawn);
  }

  static boolean isAtRest(World world) {
    return world.query(Shot.class).count()
            + world.query(Hot.class).count()
            + world.query(Flare.class).count()
            + world.query(Splinter.class).count()
            + world.query(Well.class).count()
        == 0;
  }

  /**
   * Ends the chains and the ripples, or the next shot could depend on how long it was aimed for.
   */
  static void settle(World world) {
    world.query(Lifetime.class).entities().forEach(world::despawn);
  }

  private static Entity place(World world, Trick trick, int number) {
    Trick.Ball ball = trick.balls().get(number);
    Entity rock = Rocks.spawn(world, ball.size(), ball.material(), ball.at(), STILL);
    world.add(rock, new Target(number));
    world.set(rock, new Spin(0.2 * world.get(rock, Spin.class).rate()));
    return rock;
  }
}
