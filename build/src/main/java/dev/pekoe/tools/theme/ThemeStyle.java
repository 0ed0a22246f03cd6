package dev.pekoe.tools.theme;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Writes a theme as values for the variables of {@code style.css}. It sets every one, so nothing of
 * the site's theme shows through a game's.
 */
final class ThemeStyle {
  /** With high contrast on, no theme applies. It adds no specificity, so {@code extra.css} wins. */
  private static final String UNLESS_CONTRAST = ":where(:not(.contrast *,:has(>.contrast)))";

  private static final String SYSTEM_FONT = "system-ui,sans-serif";
  private static final Set<String> GENERIC_FAMILIES =
      Set.of("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui");

  private final Theme theme;
  private final Palette palette;
  private final Map<String, Object> variables = new LinkedHashMap<>();

  private ThemeStyle(Theme theme) {
    this.theme = theme;
    palette = theme.palette();
  }

  /** The rule for a game's id, or with none for the site. */
  static String of(Theme theme, String game, UnaryOperator<String> addressOfAsset) {
    ThemeStyle style = new ThemeStyle(theme);
    style.addColors();
    style.addFonts();
    style.addShadows();
    style.addBorders(addressOfAsset);
    StringBuilder rule =
        new StringBuilder(game.isEmpty() ? ":root" : "[data-game=" + quoted(game) + "]");
    rule.append(UNLESS_CONTRAST).append("{color-scheme:");
    rule.append(theme.palette().get(Role.PANEL).isLight() ? "light" : "dark");
    style.variables.forEach((name, value) -> rule.append(";--" + name + ":" + value));
    return rule.append("}").toString();
  }

  private void addColors() {
    for (Role role : Role.values()) {
      variables.put(role.variable, palette.get(role));
    }
    Color background = palette.get(Role.BACKGROUND);
    variables.put("chosen", palette.chosen());
    variables.put("veil", background.withOpacity(70));
    variables.put("menu-veil", background.withOpacity(palette.menuVeil()));
    variables.put("menu-panel", palette.get(Role.PANEL));
    variables.put("dawn", palette.get(Role.PANEL));
    variables.put("rim", palette.get(Role.QUIET).withOpacity(60));
    variables.put("knob", palette.get(Role.ACCENT).withOpacity(55));
  }

  private void addFonts() {
    List<String> text = familiesOf(theme.font());
    List<String> headings = familiesOf(theme.headingFont());
    if (headings.isEmpty()) {
      headings.add(familyOf("assets/display.woff2"));
    }
    text.add(SYSTEM_FONT);
    headings.addAll(text);
    variables.put("font", String.join(",", text));
    variables.put("display", String.join(",", headings));
  }

  private void addShadows() {
    Color accent = palette.get(Role.ACCENT);
    boolean light = palette.get(Role.PANEL).isLight();
    // A glow in a dark accent is a smudge.
    String shadow = !theme.shadow().isEmpty() ? theme.shadow() : light ? "soft" : "glow";
    boolean glows = shadow.equals("glow");
    Color shade = light ? palette.get(Role.TEXT) : Color.BLACK;
    variables.put(
        "shadow",
        switch (shadow) {
          case "glow" -> "0 0 40px " + accent.withOpacity(14);
          case "soft" -> "0 10px 36px " + shade.withOpacity(light ? 28 : 60);
          case "hard" -> "6px 6px " + shade.withOpacity(light ? 100 : 60);
          default -> "none";
        });
    variables.put("glow", glows ? accent.withOpacity(60) : "transparent");
    variables.put("menu-glow", glows ? accent : "transparent");
  }

  private void addBorders(UnaryOperator<String> addressOfAsset) {
    Theme.Frame frame = theme.frame();
    boolean framed = !frame.image().isEmpty();
    variables.put("round", (double) theme.corners() / Theme.CORNERS);
    variables.put("border", (framed ? frame.width() : theme.border()) + "px");
    variables.put("button-border", (theme.border() > 1 ? 2 : 1) + "px");
    variables.put(
        "frame",
        framed
            ? "url(\"" + addressOfAsset.apply(frame.image()) + "\") " + frame.slice() + " round"
            : "none");
    variables.put("frame-clip", framed ? "padding-box" : "border-box");
    variables.put(
        "frame-scaling", framed && frame.width() >= 2 * frame.slice() ? "pixelated" : "auto");
  }

  private static List<String> familiesOf(Theme.Font font) {
    List<String> families = new ArrayList<>();
    if (!font.asset().isEmpty()) {
      families.add(familyOf(font.asset()));
    }
    for (String listed : font.families().split(",", -1)) {
      String family = listed.replaceAll("[\"']", "").strip();
      String plain = family.toLowerCase(Locale.ROOT);
      if (!family.isEmpty()) {
        boolean generic = GENERIC_FAMILIES.contains(plain) || plain.matches("ui-[a-z-]+");
        families.add(generic ? plain : "\"" + family + "\"");
      }
    }
    return families;
  }

  /** The name that the page's {@code AssetLoader} gives a font. */
  private static String familyOf(String key) {
    return "pekoe-"
        + key.chars()
            .mapToObj(unit -> Character.toString(unit).replaceAll("\\W", "-"))
            .collect(Collectors.joining());
  }

  private static String quoted(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                Character.isLetterOrDigit(point) || point == '-'
                    ? Character.toString(point)
                    : "\\" + Integer.toHexString(point) + " ")
        .collect(Collectors.joining("", "\"", "\""));
  }
}
