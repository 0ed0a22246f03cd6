package dev.pekoe.app;

import dev.pekoe.ecs.World;
import dev.pekoe.math.Internal;
import dev.pekoe.ui.Numerals;
import java.util.Map;

/**
 * A whole number that is chosen before a run starts. The address can set it by name.
 *
 * @param name such as {@code n}
 * @param min the least value
 * @param max the greatest value
 * @param preset the value if none is chosen
 */
public record Option(String name, int min, int max, int preset) {
  /** This option's value in a world's run. */
  public int in(World world) {
    return world.service(Choices.class).values().getOrDefault(name, preset);
  }

  /** Reads a value for this option, or throws with a message that names its range. */
  @Internal
  public int parse(String text) {
    return Numerals.parse(name, text, min, max);
  }

  /** The options that were chosen for a run. */
  record Choices(Map<String, Integer> values) {}
}
