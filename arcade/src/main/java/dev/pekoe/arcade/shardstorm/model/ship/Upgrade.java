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
      "Shots rebound 1 time, from a hit or the edge, at another target.",
      "Shots rebound 2 times, and come off the edge gold."),
  PIERCE(
      "Pierce",
      "pierce",
      "Shots pass through 1 target and stay gold. They wipe out bolts too.",
      "Shots pass through 3 targets and through armour, and do 1 more damage."),
  SPREAD("Spread", "spread", "Gold shots fan out in 3.", "Every shot fans out in 3."),
  BLADE(
      "Orbit blade",
      "blade",
      "1 blade circles you, cutting rocks and bolts.",
      "2 blades circle you."),
  WELL(
      "Gravity well",
      "well",
      "A gold hit leaves a well for 2 seconds. It gathers rocks, and swallows bolts and mites.",
      "Wells reach 25% further, then burst."),
  SEEKER(
      "Seeker",
      "seeker",
      "Shots bend towards enemies. Gold shots do 7 damage, up from 4.",
      "Shots bend towards rocks too. Gold shots do 10 damage."),
  LODESTONE(
      "Lodestone",
      "lodestone",
      "The rocks that you send flying steer at the next target, up to 5 ship lengths ahead.",
      "They steer 2× as hard, and cannot hurt you while they glow."),
  SHATTER(
      "Shatter",
      "shatter",
      "A gold hit splits a rock in 3, up from 2.",
      "Each small rock in a gold chain bursts into 3 ice splinters."),
  TAIL_GUN(
      "Tail gun", "tail_gun", "Fire 2 ways: ahead and behind.", "Fire 4 ways: to both sides too."),
  TORCH(
      "Torch",
      "torch",
      "Your exhaust burns rocks, bolts and mites, 2 ship lengths back.",
      "It burns 4 ship lengths back, and throws splinters, 3 at a time."),
  MAGNET(
      "Magnet",
      "magnet",
      "Gather green shards from 3× as far. Each fires 1 ice splinter at the nearest target.",
      "Each shard fires 3 splinters, and charges the rewind 2× as much."),
  ARC("Arc", "arc", "A gold hit jumps to 1 more target.", "A gold hit jumps to 3 more targets."),
  ECHO(
      "Echo",
      "echo",
      "A rewind ends in a blast, 4 ship lengths out, that throws rocks and clears swarms.",
      "The blast is 25% wider, and the meter refills by 1 second each wave."),
  BUMPERS(
      "Live walls",
      "bumpers",
      "A rock that you send flying speeds up off the edge, and throws 2 ice splinters.",
      "It comes off 20% faster, and throws 4 splinters."),
  MEND(
      "Mend",
      "mend",
      "Once a wave, a chain of ×" + UpgradeTuning.MEND_LINKS + " mends 1 shield.",
      "Once a wave, a chain of ×" + UpgradeTuning.MEND_LINKS_AT_TOP_RANK + " mends 1 shield.");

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
