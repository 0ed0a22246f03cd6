package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.shardstorm.bot.Pilot;
import dev.pekoe.arcade.shardstorm.bot.Skill;
import dev.pekoe.arcade.shardstorm.bot.TrickPlayer;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Checkpoint;
import dev.pekoe.arcade.shardstorm.model.run.Chooser;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.rules.Rules;
import dev.pekoe.arcade.shardstorm.view.ArenaView;
import dev.pekoe.arcade.shardstorm.view.Dialogs;
import dev.pekoe.arcade.shardstorm.view.Hazards;
import dev.pekoe.arcade.shardstorm.view.Hud;
import dev.pekoe.arcade.shardstorm.view.MouseOffer;
import dev.pekoe.arcade.shardstorm.view.Reports;
import dev.pekoe.arcade.shardstorm.view.Soundtrack;
import dev.pekoe.arcade.shardstorm.view.TableList;
import dev.pekoe.arcade.shardstorm.view.TrickHud;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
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
            .retireScores("Under the earlier rules")
            .replays(1)
            .race("Beat this")
            .highlight(Reports::highlight)
            .seats(Options.PLAYERS)
            .online()
            .showcase(Options.WAVE, 7)
            .picture("assets/shardstorm/logo.svg")
            .help("Break rocks to clear each wave. Three sectors of five waves each end in a boss.")
            .help(
                "The dashed guide shows where a shot and its fragments will go. Pause between shots"
                    + " and it turns gold. A gold shot flings fragments far, each cracks what it"
                    + " hits, and each link multiplies the score. Plain shots stop at ×3.")
            .help(
                "All rocks hurt, glowing or not. Green shards charge the rewind. Your shield takes"
                    + " three hits. After that only a rewind can save you, and it needs 1.0 on its"
                    + " meter.")
            .help(
                "Two ships share the score and the rewind. A gold shot goes on with the other's"
                    + " chain. Stay beside a ship that is down to revive it.")
            .help(
                "Trick shots are twelve still tables. Clear one in its par of shots for three"
                    + " stars. A tap of a turning key is half a degree, and a mouse or a finger"
                    + " aims too. Rewind starts the table again.")
            .helpWhen(
                Options::areTricks,
                "Clear the table in its par of shots for three stars. Nothing moves until you fire,"
                    + " and the dashed guide shows where the shot and its fragments will go.")
            .helpWhen(
                Options::areTricks,
                "A tap of a turning key is half a degree, and a mouse or a finger aims too. Rewind"
                    + " starts the table again and keeps your aim, and Down opens the list of"
                    + " tables.")
            .touchLabels(TrickHud::touchLabel)
            .progress(Logbook.NONE, Logbook::merge)
            .observeProgress(Hazards::seenIn, Options.TRICK, Options.TABLES)
            .helpList("Met so far", Logbook.class, Hazards::help)
            .clickCommand(TrickHud::commandAt)
            .hideKeysWhen(Options::areTricks)
            .clickLayout(MouseOffer::layoutAt)
            .restartCommand(
                world -> Options.areTricks(world) ? new Command(Attempt.RETRY, 0) : null)
            .screen(Arena.WIDTH, Arena.HEIGHT, 0x060814);
    listControls(info);
    Options.ALL.forEach(info::option);
    for (Difficulty difficulty : Difficulty.values()) {
      info.mode(difficulty.label, Options.DIFFICULTY, difficulty.ordinal() + 1);
    }
    return info.mode("Two ships", Options.PLAYERS, 2)
        .dailyMode("Daily", Options.TWIST, 1)
        .mode("Trick shots", Options.TABLES, 1);
  }

  /** A player's choice of layout is saved by its place, so the order must stay. */
  private static void listControls(GameInfo info) {
    Action[] fly = {Keys.FLY_UP, Keys.FLY_LEFT, Keys.FLY_DOWN, Keys.FLY_RIGHT};
    info.control("Fire", Keys.FIRE)
        .control("Rewind", Keys.REWIND)
        .layout("Turn and thrust")
        .control("Turn", Keys.TURN_LEFT, Keys.TURN_RIGHT)
        .control("Thrust", Keys.THRUST)
        .control("Brake", Keys.BRAKE)
        .layout("WASD flies, arrows fire")
        .control("Fly", fly)
        .control("Aim and fire", Keys.AIM_UP, Keys.AIM_LEFT, Keys.AIM_DOWN, Keys.AIM_RIGHT)
        .mouseLayout(MouseOffer.LAYOUT, Keys.POINT)
        .control("Fly", fly)
        .control("Fire", Keys.CLICK)
        .control("Rewind", Keys.RIGHT_CLICK)
        .seatsLayout("Two ships");
    for (int seat = 0; seat < 2; seat++) {
      info.control(
              "Ship " + (seat + 1) + ": thrust, turn, brake",
              Keys.ofShip(seat, Keys.THRUST, Keys.TURN_LEFT, Keys.BRAKE, Keys.TURN_RIGHT))
          .control("Fire", Keys.ofShip(seat, Keys.FIRE))
          .control("Rewind", Keys.ofShip(seat, Keys.REWIND));
    }
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Rules.install(world, systems);
    if (Options.areTricks(world)) {
      systems.add("link", TrickPlayer::offerLink);
    }
  }

  @Override
  public void draw(World world, Graphics graphics) {
    ArenaView.draw(world, graphics);
    if (Options.areTricks(world)) {
      TrickHud.draw(world, graphics);
    } else if (!graphics.display().behindMenu()) {
      Hud.draw(world, graphics);
    }
  }

  @Override
  public Camera camera(World world) {
    return ArenaView.CAMERA;
  }

  @Override
  public @Nullable Dialog dialog(World world) {
    return Options.areTricks(world) ? TableList.dialog(world) : Dialogs.of(world);
  }

  @Override
  public int seatAsked(World world) {
    return Chooser.seatIn(world);
  }

  @Override
  public @Nullable Music music(World world) {
    return Soundtrack.of(world);
  }

  @Override
  public int score(World world) {
    return Options.areTricks(world) ? 0 : world.state(Tally.class).score();
  }

  @Override
  public String headline(World world, List<String> players) {
    return Reports.headline(world, players);
  }

  @Override
  public List<Widget.Readout> facts(World world) {
    return Reports.factsWithRival(world);
  }

  @Override
  public List<Widget.Readout> pauseFacts(World world) {
    return Options.areTricks(world) ? TableList.facts(world) : Reports.factsWithRival(world);
  }

  @Override
  public String result(World world) {
    return Reports.result(world);
  }

  @Override
  public void celebrateBest(World world) {
    Hud.celebrateBest(world);
  }

  @Override
  public String status(World world) {
    return Options.areTricks(world) ? TrickHud.status(world) : Reports.status(world);
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return Options.areTricks(world) ? Map.of() : Checkpoint.options(world);
  }

  @Override
  public Bot bot(Rng random) {
    return bot(random, 0);
  }

  @Override
  public Bot bot(Rng random, int seat) {
    Bot pilot = new Pilot(Skill.EXPERT, seat, random);
    Bot player = new TrickPlayer(null);
    return (world, controls) -> (Options.areTricks(world) ? player : pilot).play(world, controls);
  }
}
