package dev.pekoe.arcade.shardstorm.model.ship;

/**
 * What can be chosen between waves. Saved runs hold two bits for each, in this order, so the order
 * must stay.
 */
public enum Upgrade {
  // Label, icon, and what each rank does.
  RICOCHET(
      "Ricochet",
      "ricochet",
      "Shots rebound from a wall or a hit, at another target.",
      "They rebound twice, and come off walls heavy."),
  PIERCE(
      "Pierce",
      "pierce",
      "Shots pass through their first target.",
      "Shots pass through three targets."),
  SPREAD("Spread", "spread", "Heavy shots fan out in three.", "Every shot fans out in three."),
  BLADE(
      "Orbit blade",
      "blade",
      "A blade circles you, cutting rocks and bolts.",
      "A second blade joins it."),
  WELL(
      "Gravity well",
      "well",
      "Heavy shots leave a well that gathers rocks and swarms.",
      "Wells reach further, then burst."),
  SEEKER(
      "Seeker",
      "seeker",
      "Shots bend towards enemies and swarms, and hit them harder.",
      "More of both, and they bend towards rocks too."),
  LODESTONE(
      "Lodestone",
      "lodestone",
      "Fast fragments bend towards other rocks.",
      "They bend twice as hard."),
  SHATTER(
      "Shatter",
      "shatter",
      "Heavy shots split rocks in three.",
      "Chains split large rocks in three too."),
  TAIL_GUN(
      "Tail gun",
      "tail_gun",
      "Each shot has a twin that flies backwards.",
      "Two more fly out to the sides."),
  TORCH("Torch", "torch", "Your exhaust burns what follows you.", "It burns twice as far."),
  MAGNET(
      "Magnet",
      "magnet",
      "Shards come from much further away, and charge more.",
      "Each shard also readies a heavy shot."),
  ARC("Arc", "arc", "Heavy hits jump to a nearby target.", "They jump to two."),
  ECHO(
      "Echo",
      "echo",
      "A rewind ends in a blast that throws rocks and clears swarms.",
      "The blast grows, and rewinds cost half."),
  BUMPERS(
      "Live walls", "bumpers", "Walls kick fast fragments back into play.", "They kick harder."),
  MEND(
      "Mend",
      "mend",
      "Once a wave, a chain of 10 mends the shield.",
      "Once a wave, a chain of 6 does.");

  public static final int TOP_RANK = 2;

  public final String icon;
  private final String label;
  private final String first;
  private final String second;

  Upgrade(String label, String icon, String first, String second) {
    this.label = label;
    this.icon = "assets/shardstorm/icons.json#" + icon;
    this.first = first;
    this.second = second;
  }

  public String title(int rank) {
    return rank == TOP_RANK ? label + " II" : label;
  }

  /** What a rank adds, in a sentence. */
  public String effect(int rank) {
    return rank == TOP_RANK ? second : first;
  }
}
