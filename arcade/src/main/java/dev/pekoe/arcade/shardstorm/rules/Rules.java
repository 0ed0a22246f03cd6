package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Tween;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Timers;

/** Sets a run up, and lists the systems in the order that they run. */
public final class Rules {
  private Rules() {}

  public static void install(World world, Schedule systems) {

    if (Options.areTricks(world)) {
      installTricks(world, systems);
      return;
    }
    Director.start(world);
    systems
        .add("time", TimeTravel::run)
        .add("downfall", Downfall::run)
        .add("timers", Timers::run)
        .add("tweens", Tween::run)
        .add("announce", Arrivals::announce)
        .add("land", Arrivals::land)
        .add("hatch", Mites::hatch)
        .add("steer", Flight::steer)
        .add("fire", Guns::fire)
        .add("flock", Flock::steer)
        .add("bank", Obstacles::bankShots)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("bounce", Response::bounce)
        .add("obstacles", Obstacles::deflect)
        .add("ripple", Walls::ripple)
        .add("confine", Response::confine)
        .add("echo", TimeTravel::echo)
        .add("shots", Shots::hit)
        .add("guide shots", Shots::guide)
        .add("fragments", Fragments::collide)
        .add("reactions", Reactions::run)
        .add("gadgets", Gadgets::run)
        .add("enemies", Enemies::act)
        .add("lightning", Lightning::run)
        .add("settle rocks", Fragments::settle)
        .add("shards", Shards::gather)
        .add("harm", Harm::collide)
        .add("wrecks", Repairs::tendWrecks)
        .add("coach", Coach::watch)
        .add("waves", Director::advance);
  }

  /** The same shots and rocks, with nothing that arrives, drifts or hurts. */
  private static void installTricks(World world, Schedule systems) {
    Referee.start(world);
    systems
        .add("orders", Referee::takeOrders)
        .add("timers", Timers::run)
        .add("tweens", Tween::run)
        .add("aim", Aiming::run)
        .add("fire", Referee::fire)
        .add("hold still", Tables::holdStill)
        .add("bank", Obstacles::bankShots)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("bounce", Response::bounce)
        .add("obstacles", Obstacles::deflect)
        .add("ripple", Walls::ripple)
        .add("confine", Response::confine)
        .add("shots", Shots::hit)
        .add("guide shots", Shots::guide)
        .add("fragments", Fragments::collide)
        .add("reactions", Reactions::run)
        .add("wells", Wells::run)
        .add("settle rocks", Fragments::settle)
        .add("sweep", Tables::sweep)
        .add("judge", Referee::judge);
  }
}
