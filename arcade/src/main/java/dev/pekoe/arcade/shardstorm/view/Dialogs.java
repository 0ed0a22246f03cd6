package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.run.Chooser;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The questions that a run asks between waves. */
public final class Dialogs {
  private Dialogs() {}

  /** The dialog that is open, if any. */
  public static @Nullable Dialog of(World world) {
    return switch (Phase.in(world)) {
      case ENDING -> ending(world);
      case CHOOSING -> upgrades(world);
      default -> null;
    };
  }

  private static Dialog ending(World world) {
    List<Widget.Readout> facts = new ArrayList<>(Reports.facts(world));
    facts.add(0, new Widget.Readout("Score", Numerals.grouped(world.state(Tally.class).score())));
    Dialog.Choice flyOn =
        new Dialog.Choice(
            "Fly on",
            "Endless waves, each faster than the last, until one gets you.",
            "assets/shardstorm/things.json#fly on");
    Dialog.Choice goHome =
        new Dialog.Choice(
            "Go home", "End the run here, as a winner.", "assets/shardstorm/things.json#home");
    return new Dialog("The storm is broken", facts, List.of(flyOn, goHome));
  }

  private static @Nullable Dialog upgrades(World world) {
    Ship ship = Ship.of(world, world.state(Chooser.class).seat());
    List<Dialog.Choice> choices = new ArrayList<>();
    for (Upgrade upgrade : world.state(Run.class).offer(ship)) {
      int rank = ship.rank(upgrade) + 1;
      choices.add(
          new Dialog.Choice(upgrade.title(rank), upgrade.effect(rank), upgrade.icon)
              .withPicture(UpgradePictures.of(upgrade, rank, ship.seat)));
    }
    String title =
        InputState.seats(world) == 1
            ? "Choose an upgrade"
            : "Ship " + (ship.seat + 1) + ", choose an upgrade";
    return choices.isEmpty() ? null : new Dialog(title, List.of(), choices);
  }
}
