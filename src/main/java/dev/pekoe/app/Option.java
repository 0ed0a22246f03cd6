package dev.pekoe.app;

import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.Map;

/**
 * A whole number that is chosen before a run starts. The address can set it by name.
 *
 * @param name such as {@code n}; not one of the engine's parameters, nor starting with "pekoe"
 * @param min the least value
 * @param max the greatest value
 * @param preset the value if none is chosen
 */
public record Option(String name, int min, int max, int preset) {
  private static final List<String> ENGINE_NAMES =
      List.of("game", "seed", "daily", "backend", "paused", "autoplay", "ticks");

  /** Throws if the name is not fit for an address, or the preset is out of range. */
  public Option {
    boolean plain = !name.isEmpty();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      plain &=
          letter == '-'
              || letter == '_'
              || (letter >= '0' && letter <= '9')
              || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
    }
    if (!plain || ENGINE_NAMES.contains(name) || name.startsWith("pekoe")) {
      throw new IllegalArgumentException(
          "An option cannot be named "
              + Numerals.quoted(name)
              + (plain ? ": the engine keeps that name." : ": use a to z, digits, - and _."));
    } else if (preset < min || preset > max) {
      throw new IllegalArgumentException(
          "The preset of "
              + name
              + " must be from "
              + min
              + " to "
              + max
              + ", but is "
              + preset
              + ".");
    }
  }

  /** This option's value in a world's run. */
  public int in(World world) {
    Integer value = world.service(Choices.class).values().get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "The option \"" + name + "\" is not in the game's GameInfo");
    }
    return value;
  }

  /**
   * Reads a value for this option, or throws with a message that names its range.
   *
   * @hidden
   */
  @Internal("saves and the command line give options as text")
  public int parse(String text) {
    return Numerals.parse(name, text, min, max);
  }

  /** The value itself, or the error that the address would give for it. */
  int checked(int value) {
    return parse(Integer.toString(value));
  }

  /** The value of every option in a run. */
  record Choices(Map<String, Integer> values) {}
}
