package dev.pekoe.arcade.shardstorm.model.arena;

/** A third of the way through the storm. */
public enum Sector {
  // Title, name of its art, colour, plain rock, special rock.
  BELT("The Ember Belt", "belt", 0xff9147, Material.STONE, Material.VOLATILE),
  FROST("Frostreach", "frost", 0x8fc8ff, Material.FROST, Material.ICE),
  MAELSTROM("The Maelstrom", "maelstrom", 0x3fe0b0, Material.ORE, Material.CORE);

  public final String title;
  public final String backdrop;
  public final int color;
  public final Material plain;
  public final Material special;

  Sector(String title, String art, int color, Material plain, Material special) {
    this.title = title;
    this.color = color;
    this.plain = plain;
    this.special = special;
    backdrop = "assets/shardstorm/" + art + ".webp";
  }
}
