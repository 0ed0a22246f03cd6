package dev.pekoe.arcade.encore;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.encore.bot.Chronicle;
import dev.pekoe.arcade.encore.bot.Understudy;
import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Keys;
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
                "Reach the exit. Call an encore, and the room starts over with an echo that repeats"
                    + " what you just did, and then holds still. A room allows three.")
            .help(
                "An echo holds a switch, draws a turret's fire and carries a key, and you can stand"
                    + " on its head. Undo takes the last echo away. Dying keeps them all.")
            .help(
                "Medals go by the time of your last take. The game's menu skips a room, and has an"
                    + " assist that slows the game and lets nothing kill you.")
            .screen(320, 180, 0x14101e)
            .pixelArt()
            .picture("assets/encore/card.png")
            .headline()
            .showsOwnKeys()
            .progress(Records.NONE, Records::merge)
            .replays(1)
            .race("Race it")
            .assistedWhen(Assist::isOn)
            .control("Run", Keys.LEFT, Keys.RIGHT)
            .control("Aim", Keys.UP, Keys.DOWN)
            .control("Jump", Keys.JUMP)
            .control("Dash", Keys.DASH)
            .control("Encore", Keys.ENCORE)
            .control("Undo", Keys.UNDO)
            .control("Retry", Keys.RETRY)
            .control("Menu", Keys.MENU);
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
    boolean playing = Place.of(world) == Place.ROOM && Stage.of(world).phase() == Phase.PLAYING;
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
