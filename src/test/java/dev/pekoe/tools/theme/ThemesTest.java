package dev.pekoe.tools.theme;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemesTest {
  private static final String SITE = "assets/theme.properties";

  @TempDir Path root;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private String style() throws IOException {
    Path assets = root.resolve("assets");
    return Themes.read(assets, AssetFolder.read(assets)).style(key -> key);
  }

  @Test
  void contrastIsThatOfWcag() {
    assertThat(Color.BLACK.contrastWith(Color.WHITE)).isCloseTo(21, within(1e-9));
    assertThat(Color.parse("#777").contrastWith(Color.WHITE)).isCloseTo(4.478, within(1e-3));
    assertThat(Color.parse("0x0000FF").contrastWith(Color.WHITE)).isCloseTo(8.592, within(1e-3));
  }

  @Test
  void faintTextIsRefusedWithItsFiguresAndAColourThatWouldDo() throws IOException {
    write(SITE, "panel = #fff\ntext = #777");
    assertThatThrownBy(this::style)
        .isInstanceOf(BuildFailure.class)
        .hasMessage(
            """
            assets/theme.properties has text that is too faint to read. It needs a contrast of \
            4.5 to 1 or more:
              text #777777 on panel #ffffff has 4.47 to 1. text = #767676 would do.\
            """);
    write(SITE, "panel = #fff\ntext = #767676");
    assertThat(style()).contains("--text:#767676");
  }

  @Test
  void noThemeThatIsAcceptedHasFaintText() {
    Random random = new Random(28);
    int accepted = 0;
    for (int i = 0; i < 3000; i++) {
      Map<Role, Color> given = new EnumMap<>(Role.class);
      for (Role role : Role.values()) {
        if (random.nextInt(role == Role.PANEL ? 2 : 6) == 0) {
          given.put(role, new Color(random.nextInt(1 << 24)));
        }
      }
      Palette palette = new Palette(given);
      try {
        ContrastCheck.require(SITE, palette, given.keySet());
      } catch (BuildFailure refusal) {
        assertThat(given.keySet())
            .as("a panel alone is never refused")
            .isNotEqualTo(Set.of(Role.PANEL));
        continue;
      }
      accepted++;
      given.forEach((role, color) -> assertThat(palette.get(role)).isEqualTo(color));
      for (Role role : Role.values()) {
        assertThat(palette.isReadable(role, palette.get(role)))
            .as("%s of %s", role, given)
            .isTrue();
      }
      assertThat(palette.get(Role.TEXT).contrastWith(palette.chosen())).isGreaterThanOrEqualTo(4.5);
    }
    assertThat(accepted).isGreaterThan(500);
  }

  @Test
  void anEmptyThemeHasTheStyleSheetsOwnColours() throws IOException {
    String sheet = Files.readString(Path.of("src/main/webapp/style.css"));
    Palette palette = new Palette(Map.of());
    for (Role role : Role.values()) {
      String value = role == Role.ON_ACCENT ? "var(--space)" : palette.get(role).toString();
      assertThat(sheet).contains("--" + role.variable + ": " + value + ";");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "accent = teal | accent must be a colour such as #4de1ff, but is \"teal\"",
        "acent = #fff | has the unknown key \"acent\". The keys are background, panel,",
        "corners = 41 | corners must be a whole number of pixels from 0 to 40",
        "shadow = big | shadow must be glow, soft, hard or none",
        "font = assets/no.woff2 | font must be a WOFF2 font that is in the assets folder",
        "font = a}body{color:red | font must be a WOFF2 asset, or families",
        "moveSound = assets/frame.png | moveSound must be a sound that is in the assets folder",
        "soundVolume = 2 | soundVolume must be a number from 0 to 1"
      })
  void aWrongValueIsNamed(String line, String message) throws IOException {
    write("assets/frame.png", "frame");
    write("assets/tea/theme.properties", line);
    assertThatThrownBy(this::style)
        .isInstanceOf(BuildFailure.class)
        .hasMessageStartingWith("assets/tea/theme.properties")
        .hasMessageContaining(message);
  }

  @Test
  void aFileReadsTheSameHoweverItWasSaved() throws IOException {
    String text = "panel = #fff6e5\nfont = 'Trebuchet MS', Café, serif\n";
    write(SITE, text);
    String clean = style();
    assertThat(clean).contains("--font:\"Trebuchet MS\",\"Café\",serif,", "color-scheme:light");
    write(SITE, "\uFEFF" + text.replace("\n", " \t\r\n"));
    assertThat(style()).isEqualTo(clean);
    Files.writeString(root.resolve(SITE), text, UTF_16);
    assertThat(style()).isEqualTo(clean);
  }

  @Test
  void theSitesThemeIsInThePageBeforeAnyScriptAndTheSingleFileHoldsItsFrame() throws IOException {
    write("assets/frame.png", "frame");
    write(SITE, "background = #102010\nframe = assets/frame.png");
    write("src/main/webapp/extra.css", "/* last */");
    Project project = new Project(root, "own", "Main", "Own", "", "", "", false);
    Site site = new Site(project, AssetFolder.read(project.assets()), new byte[1], new byte[1]);
    Map<String, byte[]> files = site.files();
    assertThat(new String(files.get(Site.PAGE), UTF_8))
        .contains("name=\"theme-color\" content=\"#102010\"");
    String frame = nameOf(files, "assets/frame");
    assertThat(new String(files.get(nameOf(files, "style.")), UTF_8))
        .contains("--space:#102010", "url(\"" + frame + "\")")
        .endsWith("/* last */");
    assertThat(site.singleFile()).contains("url(\"data:image/png;base64,ZnJhbWU=\")");
  }

  private static String nameOf(Map<String, byte[]> files, String start) {
    return files.keySet().stream().filter(name -> name.startsWith(start)).findFirst().orElseThrow();
  }
}
