package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.run.BestChain;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.replay.Ghost;
import dev.pekoe.ui.Highlight;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run stands, in words: for the cards, for screen readers, and to copy. */
public final class Reports {
  private static final int LEAD_IN_TICKS = 20;
  private static final int LEAD_OUT_TICKS = 45;

  private Reports() {}

  public static String status(World world) {
    if (world.hasState(Doom.class)) {
      return "Fatal hit. Rewind to escape.";
    }
    Run run = world.state(Run.class);
    StringBuilder status = new StringBuilder("Wave " + run.wave());
    status.append(run.phase() == Phase.CLEARED ? " cleared." : ".");
    for (Ship ship : Ship.all(world)) {
      status.append(" ").append(of(world, ship, "Shield", "shield"));
      status.append(ship.isDown() ? " down." : " " + ship.hull().shield() + ".");
    }
    return status.toString();
  }

  /** The headline of two players' end card. */
  public static String headline(World world, List<String> players) {
    Run run = world.state(Run.class);
    String both = players.get(0) + " and " + players.get(1);
    if (run.phase() != Phase.LOST) {
      return both + " broke the storm";
    }
    return both
        + (run.wave() > Waves.LAST ? " are legends of the storm" : " were lost in the storm");
  }

  /** For the page's cards. A dialog cannot have them, since a tick may read it, but no ghost. */
  public static List<Widget.Readout> factsWithRival(World world) {
    List<Widget.Readout> facts = facts(world);
    Ghost rival = Ghost.rival(world);
    if (rival != null) {
      int lead = world.state(Tally.class).score() - rival.points();
      String verdict =
          lead > 0
              ? "You beat it by " + Numerals.grouped(lead)
              : "You are " + Numerals.grouped(1 - lead) + " short of it";
      facts.add(
          new Widget.Readout("The score to beat was " + Numerals.grouped(rival.points()), verdict));
    }
    return facts;
  }

  static List<Widget.Readout> facts(World world) {
    List<Widget.Readout> facts = new ArrayList<>();
    facts.add(new Widget.Readout("Wave", Integer.toString(world.state(Run.class).wave())));
    facts.add(new Widget.Readout("Best chain", bestChain(world)));
    Twist twist = Twist.in(world);
    if (twist != Twist.NONE) {
      facts.add(
          new Widget.Readout(
              "Daily of " + Numerals.date(world.seed()), twist.title + ": " + twist.effect));
    }
    for (Ship ship : Ship.all(world)) {
      facts.add(
          new Widget.Readout(of(world, ship, "Upgrades", "upgrades"), ship.build().describe()));
    }
    return facts;
  }

  /** What a Daily's result says, after its date and its score. Each square is a wave. */
  public static String result(World world) {
    Run run = world.state(Run.class);
    int won = run.phase() == Phase.LOST ? run.wave() - 1 : run.wave();
    StringBuilder squares = new StringBuilder();
    for (int wave = 0; wave < Waves.LAST; wave++) {
      squares.append(wave > 0 && wave % 5 == 0 ? " " : "").append(wave < won ? "■" : "□");
    }
    return Twist.in(world).title
        + ", wave "
        + run.wave()
        + ", chain "
        + bestChain(world)
        + "\n"
        + squares;
  }

  /** The best chain, from just before its shot until its fragments have flown. */
  public static @Nullable Highlight highlight(World world) {
    BestChain best = world.state(BestChain.class);
    if (best.links() < 2) {
      return null;
    }
    boolean ofRun = best.links() >= world.state(Tally.class).bestChain();
    String caption =
        (ofRun ? "Your best chain: ×" : "Your best chain since you continued: ×") + best.links();
    return new Highlight(
        best.firstTick() - LEAD_IN_TICKS, best.lastTick() + LEAD_OUT_TICKS, caption);
  }

  /** A Daily's date and twist. */
  static String daily(World world) {
    return "Daily " + Numerals.date(world.seed()) + " – " + Twist.in(world).title;
  }

  private static String bestChain(World world) {
    return "×" + Math.max(1, world.state(Tally.class).bestChain());
  }

  /** A word as it stands alone, or after the number of a ship if there are two. */
  private static String of(World world, Ship ship, String alone, String after) {
    return InputState.seats(world) == 1 ? alone : "Ship " + (ship.seat + 1) + " " + after;
  }
}
