package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;

/** The rank of each upgrade, as two bits in the order of {@link Upgrade}. */
public record Build(int ranks) implements Component {
  private static final int OFFERED = 3;

  public int rank(Upgrade upgrade) {
    return Math.min(Upgrade.TOP_RANK, (ranks >> (2 * upgrade.ordinal())) & 3);
  }

  /** This build with one more rank. */
  public Build with(Upgrade upgrade) {
    return new Build(ranks + (1 << (2 * upgrade.ordinal())));
  }

  /** Up to three upgrades that can still rise. */
  public List<Upgrade> offer(Rng random) {
    List<Upgrade> open = new ArrayList<>(List.of(Upgrade.values()));
    open.removeIf(upgrade -> rank(upgrade) == Upgrade.TOP_RANK);
    List<Upgrade> offered = new ArrayList<>();
    while (offered.size() < OFFERED && !open.isEmpty()) {
      offered.add(open.remove(random.nextInt(open.size())));
    }
    return offered;
  }

  public String describe() {
    List<String> names = new ArrayList<>();
    for (Upgrade upgrade : Upgrade.values()) {
      if (rank(upgrade) > 0) {
        names.add(upgrade.title(rank(upgrade)));
      }
    }
    return names.isEmpty() ? "None" : String.join(", ", names);
  }
}
