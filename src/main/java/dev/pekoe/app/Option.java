package dev.pekoe.app;

import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.Map;

/**
 * An integer setting that is fixed for a whole run. A mode can set it, and so can the URL.
 *
 * @param name its name in the URL, such as {@code n}. It cannot be one of the engine's parameters,
 *     or start with "pekoe"
 * @param min the lowest allowed value
 * @param max the highest allowed value
 * @param preset the default value
 */
public record Option(String name, int min, int max, int preset) {
  private static final List<String> ENGINE_NAMES =
      List.of("game", "seed", "daily", "backend", "paused", "autoplay", "ticks");

  /** Throws if the name cannot be used in a URL, or the default is out of range. */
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
              + (plain ? ": the engine reserves that name." : ": use a to z, digits, - and _."));
    } else if (preset < min || preset > max) {
      throw new IllegalArgumentException(
          "The default of "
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

  /** Returns this option's value in the world's run. */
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
