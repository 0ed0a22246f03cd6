package dev.pekoe.app.internal.listing;

import dev.pekoe.ecs.World;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a game has said of the levels that its players share. The page's words about them are here,
 * so that other games do not carry them.
 *
 * @param title gives the title of the level in a world
 * @param finished whether the player has finished it
 */
public record LevelRules(Function<World, String> title, Predicate<World> finished) {
  public String titleIn(World world) {
    return title.apply(world);
  }

  /** Why a run that ends in this world proves nothing, or nothing if it is a proof. */
  public String problemIn(World world) {
    return finished.test(world)
        ? ""
        : "It stops short of the finish, so it does not show that this can be finished.";
  }

  public String verifiedVerdict() {
    return "Verified: it can be finished";
  }

  /** What stands before the sender's name, or else in place of the buttons that share. */
  public String invitation(boolean proven) {
    return proven ? "Send it with your run. Your name: " : "Finish it to share it.";
  }

  /** How a race has gone for a player who is so many points ahead. */
  public String describeRace(int lead, String rival) {
    // The marks keep a name that is written right to left from turning the line round.
    String name = "\u2068" + rival + "\u2069";
    return lead > 0
        ? "You beat " + name + ". Send your run back!"
        : lead == 0 ? "Level with " + name : name + " is still ahead";
  }
}
