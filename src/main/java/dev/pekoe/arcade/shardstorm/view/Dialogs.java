package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.ecs.World;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The questions that a run asks between waves, and the facts that it ends with. */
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

  public static List<Widget.Readout> facts(World world) {
    Tally tally = world.state(Tally.class);
    return List.of(
        new Widget.Readout("Wave", Integer.toString(world.state(Run.class).wave())),
        new Widget.Readout("Best chain", "×" + Math.max(1, tally.bestChain())),
        new Widget.Readout("Build", world.state(Build.class).describe()));
  }

  private static Dialog ending(World world) {
    List<Widget.Readout> facts = new ArrayList<>(facts(world));
    facts.add(0, new Widget.Readout("Score", Numerals.grouped(world.state(Tally.class).score())));
    Dialog.Choice flyOn =
        new Dialog.Choice("Fly on", "Endless waves, each faster than the last.", Upgrade.WELL.icon);
    Dialog.Choice goHome =
        new Dialog.Choice("Go home", "End the run here, as a winner.", Upgrade.MEND.icon);
    return new Dialog("The storm is broken", facts, List.of(flyOn, goHome));
  }

  private static @Nullable Dialog upgrades(World world) {
    Build build = world.state(Build.class);
    List<Dialog.Choice> choices = new ArrayList<>();
    for (Upgrade upgrade : world.state(Run.class).offer(build)) {
      int rank = build.rank(upgrade) + 1;
      choices.add(new Dialog.Choice(upgrade.title(rank), upgrade.effect(rank), upgrade.icon));
    }
    return choices.isEmpty() ? null : new Dialog("Choose an upgrade", List.of(), choices);
  }
}
