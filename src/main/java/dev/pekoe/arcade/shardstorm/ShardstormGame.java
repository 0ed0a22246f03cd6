package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.shardstorm.Coach.Lessons;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Scoring.Tally;
import dev.pekoe.arcade.shardstorm.TimeTravel.Doom;
import dev.pekoe.audio.Music;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Timers;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fifteen waves of rocks, chains and second chances. */
public final class ShardstormGame implements Game {
  /** The game. */
  public ShardstormGame() {}

  @Override
  public GameInfo info() {
    GameInfo info =
        new GameInfo("shardstorm", "Shardstorm")
            .summary("Knock rock into rock for huge chains. Turn back time when it goes wrong.")
            .keepScores()
            .showcase(Director.WAVE, 7)
            .picture("assets/shardstorm/logo.svg")
            .help("Break rocks to clear each wave. There are 15, and every fifth has a boss.")
            .help(
                "Pause between shots until the guide turns gold. That heavy shot flings fragments"
                    + " far, a glowing fragment cracks what it hits, and each link multiplies the"
                    + " score. Light shots stop at ×3.")
            .help(
                "Green shards charge the rewind. Your shield takes three hits. After that only a"
                    + " rewind can save you, and it needs charge up to the mark on its meter.")
            .screen(Arena.WIDTH, Arena.HEIGHT, 0x060814)
            .control("Fire", Keys.FIRE)
            .control("Rewind", Keys.REWIND)
            .layout("Turn and thrust")
            .control("Turn", Keys.TURN_LEFT, Keys.TURN_RIGHT)
            .control("Thrust", Keys.THRUST)
            .control("Brake", Keys.BRAKE)
            .layout("WASD flies, arrows fire")
            .control("Fly", Keys.FLY_UP, Keys.FLY_LEFT, Keys.FLY_DOWN, Keys.FLY_RIGHT)
            .control("Aim and fire", Keys.AIM_UP, Keys.AIM_LEFT, Keys.AIM_DOWN, Keys.AIM_RIGHT);
    List.of(
            Difficulty.OPTION,
            Director.WAVE,
            Director.SCORE,
            Director.CHAIN,
            Director.SHIELD,
            Director.CHARGE,
            Director.UPGRADES,
            Director.WON)
        .forEach(info::option);
    for (Difficulty difficulty : Difficulty.values()) {
      info.mode(difficulty.label, Difficulty.OPTION, difficulty.ordinal() + 1);
    }
    return info.dailyMode("Daily");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Bounds(0, 0, Arena.WIDTH, Arena.HEIGHT));
    world.setState(new Lessons(0));
    Director.start(world);
    systems
        .add("time", TimeTravel::run)
        .add("timers", Timers::run)
        .add("tweens", Tween::run)
        .add("announce", Arrivals::announce)
        .add("land", Arrivals::land)
        .add("hatch", Flock::hatch)
        .add("steer", Flight::steer)
        .add("fire", Guns::fire)
        .add("flock", Flock::steer)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("bounce", Response::bounce)
        .add("ripple", Walls::ripple)
        .add("confine", Response::confine)
        .add("echo", TimeTravel::echo)
        .add("shots", Guns::hit)
        .add("guide shots", Guns::guide)
        .add("fragments", Rocks::collide)
        .add("gadgets", Gadgets::run)
        .add("enemies", Foes::act)
        .add("settle rocks", Rocks::settle)
        .add("shards", Shards::gather)
        .add("harm", Harm::collide)
        .add("coach", Coach::watch)
        .add("waves", Director::advance);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    ArenaView.draw(world, graphics);
    if (!graphics.display().behindMenu()) {
      Hud.draw(world, graphics);
    }
  }

  @Override
  public Camera camera(World world) {
    return ArenaView.CAMERA;
  }

  @Override
  public @Nullable Dialog dialog(World world) {
    return Director.dialog(world);
  }

  @Override
  public @Nullable Music music(World world) {
    return Soundtrack.of(world);
  }

  @Override
  public int score(World world) {
    return world.state(Tally.class).score();
  }

  @Override
  public List<Widget.Readout> facts(World world) {
    return Director.facts(world);
  }

  @Override
  public String status(World world) {
    if (world.hasState(Doom.class)) {
      return "Fatal hit. Rewind to escape.";
    }
    return "Wave "
        + world.state(Run.class).wave()
        + (Director.phase(world) == Phase.CLEARED ? " cleared" : "")
        + ". Shield "
        + Harm.hull(world).shield()
        + ".";
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return Director.checkpoint(world);
  }

  @Override
  public Bot bot(Rng random) {
    return new Pilot(Skill.EXPERT, random);
  }
}
