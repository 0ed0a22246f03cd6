package dev.pekoe.arcade.elevenses.bot;

import dev.pekoe.app.Bot;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Options;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.TeaBreak;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.arcade.elevenses.rules.Menus;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputState;
import java.util.List;

/**
 * The game's bot. It drives with a {@link Driver}, at another pace after each wreck, and works the
 * menus. It goes on from track to track, unless the run was for one.
 */
public final class Butler implements Bot {
  /** For how many ticks it lets a result be read. */
  private static final int BOW = 100;

  /** A try that has taken this long is started again. */
  private static final int PATIENCE = 60 * 120;

  /** The first is careful. Each wreck moves on to the next. */
  private static final List<Integer> SPEEDS = List.of(340, 480, 800, 400, 620, 280, 560);

  private final int seat;
  private int goldNumber;
  private Tape gold = Tape.EMPTY;

  public Butler(int seat) {
    this.seat = seat;
  }

  @Override
  public void play(World world, Controls controls) {
    Stage stage = Stage.of(world);
    int buttons = 0;
    if (world.hasState(TeaBreak.class)) {
      controls.tap(Keys.MENU);
    } else if (stage.phase() == Phase.MENU) {
      controls.send(new Command(Menus.TRACKS, stage.number() - 1));
    } else if (stage.phase() == Phase.RESULT && stage.ticks() >= BOW) {
      controls.send(new Command(Options.TRACK.in(world) > 0 ? Commands.LEAVE : Commands.NEXT, 0));
    } else if (stage.phase() == Phase.DRIVING && stage.ticks() >= PATIENCE) {
      controls.tap(Keys.RETRY);
    } else if (stage.phase() == Phase.READY || stage.phase() == Phase.DRIVING) {
      buttons = drive(world, stage.number());
    }
    Button.hold(controls, buttons);
  }

  private int drive(World world, int number) {
    if (Options.GOLD.in(world) == 1 && number > 0 && InputState.seats(world) == 1) {
      if (number != goldNumber) {
        goldNumber = number;
        gold = GoldRuns.of(number);
      }
      int tick = Tapes.of(world).pressed().length();
      if (tick < gold.length()) {
        return gold.buttonsAt(tick);
      }
    }
    int speed = SPEEDS.get((seat + world.state(Troubles.class).count()) % SPEEDS.size());
    return Driver.buttons(world, seat, x -> speed);
  }
}
