package dev.pekoe.tools.theme;

import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The themes of a project: one for the site, and one for each game that has its own. */
public final class Themes {
  private static final Pattern FILE =
      Pattern.compile("assets/(?:(.+)/)?theme\\.properties", Pattern.CASE_INSENSITIVE);

  /** By the game's id. The site's has the empty one, and so comes first. */
  private final Map<String, Theme> themes = new TreeMap<>();

  private Themes() {}

  /** Throws a {@link BuildFailure} for a theme that has a wrong value, or faint text. */
  public static Themes read(Path folder, AssetFolder assets) throws IOException {
    Themes all = new Themes();
    for (AssetFile file : AssetFile.named(folder, "properties")) {
      Matcher name = FILE.matcher(file.key());
      if (name.matches()) {
        String game = name.group(1) == null ? "" : name.group(1);
        if (game.contains("/")) {
          throw new BuildFailure(
              file.key() + " is too deep. A theme goes in assets, or in assets/<its game's id>.");
        }
        all.themes.put(game, Theme.read(new ThemeFile(file, assets)));
      }
    }
    return all;
  }

  /** The rules that go after the engine's, given the address of each asset. */
  public String style(UnaryOperator<String> addressOfAsset) {
    StringBuilder style = new StringBuilder();
    themes.forEach((game, theme) -> style.append(ThemeStyle.of(theme, game, addressOfAsset)));
    return style.toString();
  }

  /** Gives the browser's own bars the site's colour, unless a project's page has chosen one. */
  public String colorPage(String page) {
    Theme site = themes.get("");
    String tag = "name=\"theme-color\" content=\"";
    return site == null
        ? page
        : page.replace(
            tag + new Color(Role.BACKGROUND.preset), tag + site.palette().get(Role.BACKGROUND));
  }

  /** Whether any theme has the font with this key. */
  public boolean usesFont(String key) {
    return themes.values().stream()
        .anyMatch(
            theme -> theme.font().asset().equals(key) || theme.headingFont().asset().equals(key));
  }

  /** What the page's {@code ThemeSwitch} reads, by the game's id. */
  public Map<String, Object> forManifest() {
    Map<String, Object> all = new TreeMap<>();
    themes.forEach(
        (game, theme) -> {
          Map<String, Object> entry = new TreeMap<>(theme.sounds());
          for (Role role : List.of(Role.PANEL, Role.TEXT, Role.ACCENT)) {
            entry.put(role.key, theme.palette().get(role).rgb());
          }
          entry.put("volume", theme.soundVolume());
          entry.put(
              "fonts",
              Stream.of(theme.font().asset(), theme.headingFont().asset())
                  .filter(key -> !key.isEmpty())
                  .toList());
          all.put(game, entry);
        });
    return all;
  }
}
