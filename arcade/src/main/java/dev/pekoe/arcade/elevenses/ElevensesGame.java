package dev.pekoe.arcade.elevenses;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.elevenses.bot.Butler;
import dev.pekoe.arcade.elevenses.bot.Chronicle;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.rules.Menus;
import dev.pekoe.arcade.elevenses.rules.Reports;
import dev.pekoe.arcade.elevenses.rules.Rules;
import dev.pekoe.arcade.elevenses.view.ElevensesView;
import dev.pekoe.arcade.elevenses.view.Screen;
import dev.pekoe.arcade.elevenses.view.Thumbs;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Command;
import dev.pekoe.math.Rng;
import dev.pekoe.ui.Dialog;
import org.jspecify.annotations.Nullable;

/** Drive a tea trolley to the table, with a teetering stack of crockery on top. */
public final class ElevensesGame implements Game {
  /** Of the replay of the best moment. */
  private static final double SLOW_MOTION = 0.5;

  /** The game. */
  public ElevensesGame() {}

  @Override
  public GameInfo info() {
    GameInfo info =
        new GameInfo("elevenses", "Elevenses")
            .summary("Rush a tea trolley to the table, with the best china teetering on top.")
            .help(
                "Get the trolley to the table. Your result is your time, and two seconds for each"
                    + " piece that you lose. What lands on the table counts as served. Gold needs"
                    + " every piece.")
            .help(
                "Lean in the air to land flat, and get under a flying cup to catch it. Drive and"
                    + " brake together to stand still.")
            .help(
                "Hold rewind to take back up to ten seconds, while the clock runs on. Press"
                    + " Tracks to skip a track, choose another, or race the gold run as a ghost.")
            .help("The daily track scores 300,000 divided by your best total in seconds.")
            .screen(Screen.WIDTH, Screen.HEIGHT, 0x2b2233)
            .flexibleScreen(Screen.LEAST, Screen.MOST)
            .picture("assets/elevenses/card.webp")
            .headline()
            .showcase(Options.GOLD, 1)
            .progress(Records.NONE, Records::merge)
            .keepScores()
            .replays(1)
            .race("Race it")
            .rankExcerpts(Chronicle::cost)
            .startingData(Options.OWN_TRACK)
            .seats(Options.PLAYERS)
            .online()
            .speedCommand(Commands.SPEED)
            .restartCommand(
                world -> Stage.of(world).phase().hasTrack() ? new Command(Commands.RETRY, 0) : null)
            .pauseCommand("Skip this track", Menus::skipCommand)
            .pauseCommand("All tracks", Menus::tracksCommand)
            .touchButtons(Thumbs::buttonsFor)
            .seatsTouchButtons(Thumbs.SHARED)
            .confirmCommand(Menus::nextCommand)
            .clickCommand(ElevensesView::commandAt);
    listControls(info);
    Options.ALL.forEach(info::option);
    return info.mode("Play", Options.PLAYERS, 1)
        .mode("Two players", Options.PLAYERS, 2)
        .dailyMode("Daily", Options.DAILY, 1);
  }

  private static void listControls(GameInfo info) {
    info.control("Drive", Keys.DRIVE)
        .control("Brake", Keys.BRAKE)
        .control("Lean", Keys.LEAN_BACK, Keys.LEAN_FORWARD)
        .control("Rewind", Keys.REWIND)
        .soloControl("Retry", Keys.RETRY)
        .soloControl("Tracks", Keys.MENU)
        .layout("One player")
        .seatsLayout("Two players");
    for (int seat = 0; seat < 2; seat++) {
      info.control("Drive", Button.DRIVE.actionOf(seat))
          .control("Brake", Button.BRAKE.actionOf(seat))
          .control("Lean", Button.LEAN_BACK.actionOf(seat), Button.LEAN_FORWARD.actionOf(seat))
          .control("Rewind", Button.REWIND.actionOf(seat));
    }
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Rules.install(world, systems);
    systems.add("chronicle", Chronicle::note);
    ElevensesView.install(world, systems);
    Rules.start(world);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    ElevensesView.draw(world, graphics);
  }

  @Override
  public @Nullable Music music(World world) {
    return ElevensesView.music(world);
  }

  @Override
  public @Nullable Dialog dialog(World world) {
    Dialog dialog = Menus.dialog(world, number -> ElevensesView.iconOf(world, number));
    return dialog == null ? null : ElevensesView.illustrated(dialog);
  }

  @Override
  public double speed(World world) {
    return Stage.of(world).phase() == Phase.RESULT ? SLOW_MOTION : 1;
  }

  @Override
  public int score(World world) {
    return Reports.score(world);
  }

  @Override
  public String result(World world) {
    return Reports.daily(world);
  }

  @Override
  public String status(World world) {
    return Reports.status(world);
  }

  @Override
  public Bot bot(Rng random) {
    return new Butler(0);
  }

  @Override
  public Bot bot(Rng random, int seat) {
    return new Butler(seat);
  }
}
