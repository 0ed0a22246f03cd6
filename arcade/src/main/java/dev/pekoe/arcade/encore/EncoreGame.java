package dev.pekoe.arcade.encore;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.encore.bot.Chronicle;
import dev.pekoe.arcade.encore.bot.Understudy;
import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Commands;
import dev.pekoe.arcade.encore.model.Hurry;
import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.rules.Rules;
import dev.pekoe.arcade.encore.view.EncoreView;
import dev.pekoe.arcade.encore.view.Soundtrack;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Command;
import dev.pekoe.math.Rng;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Numerals;
import org.jspecify.annotations.Nullable;

/** Twenty-four rooms, and up to three echoes of yourself to get through each. */
public final class EncoreGame implements Game {
  /** The game. */
  public EncoreGame() {}

  @Override
  public GameInfo info() {
    GameInfo info =
        new GameInfo("encore", "Encore")
            .summary("Run, jump and dash through 24 rooms, with echoes of your own past to help.")
            .help(
                "Reach the exit. Jump off walls to climb between them, and dash in any direction."
                    + " Jump while you hold down to drop through a ledge. Look stops the room, and"
                    + " shows all of it. Each room also has a gem, which counts if you bring it to"
                    + " the exit.")
            .help(
                "One try is a take. Call an encore, and the room starts over with an echo that"
                    + " repeats your take and then holds still, even in mid-air. A room allows"
                    + " three. Undo removes the last, and dying or retrying keeps them all.")
            .help(
                "An echo holds a switch, draws a turret's fire and carries a key, and you can stand"
                    + " on its head. The bar at the bottom shows how far along each one is, and a"
                    + " faint figure where it will stop. Hold down to hurry it.")
            .help(
                "Medals go by the time of your last take. The game's menu skips a room, and has an"
                    + " assist that slows the game and lets nothing kill you. What you earn with"
                    + " it, or at a lowered game speed, is marked and counted apart.")
            .screen(320, 180, 0x14101e)
            .pixelArt()
            .picture("assets/encore/logo.png")
            .headline()
            .showcase(Options.ROOM, 7)
            .showcase(Options.SOLUTION, 3)
            .showcase(Options.REPEAT, 1)
            .showsOwnKeys()
            .progress(Records.NONE, Records::merge)
            .replays(1)
            .race("Race it")
            .rankExcerpts(Chronicle::clearTime)
            .assistedWhen(Assist::isOn)
            .speedCommand(Commands.SPEED)
            .restartCommand(
                world -> Place.of(world) == Place.ROOM ? new Command(Commands.RESTART, 0) : null)
            .clickCommand(EncoreView::commandAt)
            .control("Run", Keys.LEFT, Keys.RIGHT)
            .control("Aim", Keys.UP, Keys.DOWN)
            .control("Jump", Keys.JUMP)
            .control("Dash", Keys.DASH)
            .control("Encore", Keys.ENCORE)
            .control("Undo", Keys.UNDO)
            .control("Retry", Keys.RETRY)
            .control("Menu", Keys.MENU)
            .control("Look", Keys.LOOK);
    Options.ALL.forEach(info::option);
    return info;
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Rules.install(world, systems);
    systems.add("chronicle", Chronicle::note);
    EncoreView.install(world, systems);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    EncoreView.draw(world, graphics);
  }

  @Override
  public Music music(World world) {
    return Soundtrack.of(world);
  }

  @Override
  public @Nullable Dialog dialog(World world) {
    return Intermission.dialog(world);
  }

  @Override
  public double speed(World world) {
    if (Hurry.isOn(world)) {
      return Hurry.SPEED;
    }
    boolean playing =
        !world.hasState(Looking.class)
            && Place.of(world) == Place.ROOM
            && Stage.of(world).phase() == Phase.PLAYING;
    return playing && Assist.isOn(world) ? Assist.SPEED : 1;
  }

  @Override
  public String status(World world) {
    Stage stage = Stage.of(world);
    String room = "Room " + stage.number() + ", " + stage.room().name();
    return switch (Place.of(world)) {
      case MAP -> "Map. " + room + (Records.of(world).isOpen(stage.room()) ? "." : ", not open.");
      case ROOM ->
          // The first is short, since each link of a room holds it.
          world.hasState(Result.class)
              ? "Room "
                  + stage.number()
                  + " in "
                  + Numerals.oneDecimal(world.state(Result.class).run().ticks() * world.dt())
                  + " s."
              : room + ". Echoes: " + Takes.of(world).echoes().size() + ".";
      case ENDING -> "The end.";
    };
  }

  @Override
  public Bot bot(Rng random) {
    return new Understudy();
  }
}
