package dev.pekoe.tools.theme;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Every colour of a theme. One that the theme leaves out is worked out from the others, and is then
 * moved only as far as it must be to keep text readable. One that it gives is never changed.
 */
final class Palette {
  /** What WCAG 2 asks of text at level AA. */
  static final double LEAST_CONTRAST = 4.5;

  private static final Map<Role, Color> ON_LIGHT =
      Map.of(
          Role.WARNING, new Color(0x9a5b00),
          Role.DANGER, new Color(0xc01c3c),
          Role.SUCCESS, new Color(0x14783c));

  private final Map<Role, Color> colors = new EnumMap<>(Role.class);

  Palette(Map<Role, Color> given) {
    colors.putAll(given);
    boolean own = given.containsKey(Role.PANEL);
    Color panel = fill(Role.PANEL, preset(Role.PANEL));
    boolean light = panel.isLight();
    Color ink = own ? panel.opposite().mix(panel, 0.08) : preset(Role.TEXT);
    Color text = fill(Role.TEXT, isReadable(ink, panel) ? ink : panel.opposite());
    Color background = light ? panel.mix(text, 0.08) : panel.mix(Color.BLACK, 0.55);
    fillGround(Role.BACKGROUND, own ? background : preset(Role.BACKGROUND), given);
    fillGround(Role.BUTTON, own ? panel.mix(text, 0.09) : preset(Role.BUTTON), given);
    fill(Role.LINE, own ? panel.mix(text, 0.3) : preset(Role.LINE));
    fillText(Role.QUIET, own ? text.mix(panel, 0.28) : preset(Role.QUIET), text);
    for (Role role : List.of(Role.ACCENT, Role.WARNING, Role.DANGER, Role.SUCCESS)) {
      fillText(role, light ? ON_LIGHT.getOrDefault(role, preset(role)) : preset(role), text);
    }
    fillText(Role.ON_ACCENT, light ? panel : get(Role.BACKGROUND), get(Role.ACCENT).opposite());
  }

  Color get(Role role) {
    return Objects.requireNonNull(colors.get(role));
  }

  /** Whether text of a role would be readable in a colour, wherever it is written. */
  boolean isReadable(Role role, Color color) {
    return role.grounds().stream().allMatch(ground -> isReadable(color, get(ground)));
  }

  /** Behind the large choice that has the focus. */
  Color chosen() {
    Color button = get(Role.BUTTON);
    return firstBetween(
            button.mix(get(Role.ACCENT), 0.16), button, color -> isReadable(get(Role.TEXT), color))
        .orElse(button);
  }

  /** The least opacity, in percent, at which a menu's title shows over any picture behind it. */
  int menuVeil() {
    Color text = get(Role.TEXT);
    Color worst = text.opposite().opposite();
    Color background = get(Role.BACKGROUND);
    int percent = 100;
    while (percent > 35 && isReadable(text, worst.mix(background, (percent - 5) / 100.0))) {
      percent -= 5;
    }
    return percent;
  }

  /** The colour nearest to the first, on the way to the second, that passes a test. */
  static Optional<Color> firstBetween(Color from, Color to, Predicate<Color> test) {
    List<Color> steps = new ArrayList<>();
    for (int percent = 0; percent <= 100; percent++) {
      steps.add(from.mix(to, percent / 100.0));
    }
    return steps.stream().filter(test).findFirst();
  }

  private static boolean isReadable(Color text, Color ground) {
    return text.contrastWith(ground) >= LEAST_CONTRAST;
  }

  private static Color preset(Role role) {
    return new Color(role.preset);
  }

  private Color fill(Role role, Color color) {
    colors.putIfAbsent(role, color);
    return get(role);
  }

  /** It falls back towards the panel, so that what is readable there is readable here. */
  private void fillGround(Role ground, Color wanted, Map<Role, Color> given) {
    List<Color> texts = new ArrayList<>(List.of(get(Role.TEXT)));
    given.forEach(
        (role, color) -> {
          if (role.grounds().contains(ground)) {
            texts.add(color);
          }
        });
    Color panel = get(Role.PANEL);
    Predicate<Color> suits = color -> texts.stream().allMatch(text -> isReadable(text, color));
    fill(ground, firstBetween(wanted, panel, suits).orElse(panel));
  }

  private void fillText(Role role, Color wanted, Color safe) {
    // By way of black or white, which keeps the hue.
    Color extreme = get(role.grounds().get(0)).opposite();
    fill(role, firstBetween(wanted, extreme, color -> isReadable(role, color)).orElse(safe));
  }
}
