package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.shardstorm.bot.Pilot;
import dev.pekoe.arcade.shardstorm.bot.Skill;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Checkpoint;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.rules.Rules;
import dev.pekoe.arcade.shardstorm.view.ArenaView;
import dev.pekoe.arcade.shardstorm.view.Dialogs;
import dev.pekoe.arcade.shardstorm.view.Hud;
import dev.pekoe.arcade.shardstorm.view.Soundtrack;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Rng;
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
            .showcase(Options.WAVE, 7)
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
    Options.ALL.forEach(info::option);
    for (Difficulty difficulty : Difficulty.values()) {
      info.mode(difficulty.label, Options.DIFFICULTY, difficulty.ordinal() + 1);
    }
    return info.dailyMode("Daily");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Rules.install(world, systems);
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
    return Dialogs.of(world);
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
    return Dialogs.facts(world);
  }

  @Override
  public String status(World world) {
    if (world.hasState(Doom.class)) {
      return "Fatal hit. Rewind to escape.";
    }
    Run run = world.state(Run.class);
    String wave = "Wave " + run.wave() + (run.phase() == Phase.CLEARED ? " cleared" : "");
    return wave + ". Shield " + Ship.hull(world).shield() + ".";
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return Checkpoint.options(world);
  }

  @Override
  public Bot bot(Rng random) {
    return new Pilot(Skill.EXPERT, random);
  }
}
