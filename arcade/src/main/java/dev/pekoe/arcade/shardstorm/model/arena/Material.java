package dev.pekoe.arcade.shardstorm.model.arena;

/** What a rock is made of. Each sector has a plain kind, and a special one that feeds chains. */
public enum Material {
  // Name in the sprite sheet, colour of its dust, share of its speed that a fragment loses in a
  // second.
  STONE("stone", 0xffa36b, 0.8),
  /** It leaves no fragments, but explodes, which cracks the rocks around it. */
  VOLATILE("volatile", 0xff6a2a, 0.8),
  FROST("frost", 0x9db8ff, 0.6),
  /** Each piece throws splinters as it breaks, and a medium one leaves nothing else. */
  ICE("ice", 0xe4f6ff, 0.6),
  ORE("ore", 0xb9c4c9, 0.8),
  /** It gathers rocks round itself, and arcs to them all when it breaks. */
  CORE("core", 0xc9a8ff, 0.8);

  public final String look;
  public final int color;
  public final double drag;

  Material(String look, int color, double drag) {
    this.look = look;
    this.color = color;
    this.drag = drag;
  }

  /** Whether it goes off as a whole, where other rocks split. */
  public boolean goesOff() {
    return this == VOLATILE || this == CORE;
  }
}
