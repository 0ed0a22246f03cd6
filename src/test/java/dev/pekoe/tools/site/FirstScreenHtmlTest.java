package dev.pekoe.tools.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.assets.ImageSize;
import dev.pekoe.tools.assets.Sheet;
import dev.pekoe.tools.project.Project;
import dev.pekoe.web.internal.page.NotInBrowser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstScreenHtmlTest {
  private record Listed(GameInfo info) implements Game {
    @Override
    public void setUp(World world, Schedule systems) {}
  }

  private static final String MARKUP = "<b>\"$1\" %s</b> & <!-- head -->";
  private static final String ESCAPED =
      "&lt;b&gt;&quot;$1&quot; %s&lt;/b&gt; &amp; &lt;!-- head --&gt;";

  @TempDir Path root;

  private Site site(boolean atOnce, AssetFolder assets, GameInfo info) throws IOException {
    Project project = new Project(root, "own", "Main", "Own", "", "", "", false);
    NotInBrowser launch = new NotInBrowser("own", List.of(new Listed(info)), atOnce);
    return new Site(
        project,
        assets,
        FirstScreen.of(launch, "Own", assets),
        List.of(),
        "code".getBytes(UTF_8),
        new byte[1]);
  }

  private static String pageOf(Site site) throws IOException {
    return new String(site.files().get(Site.PAGE), UTF_8);
  }

  @Test
  void aLoneGamesTitleScreenHasItsThemeAndItsTextAsText() throws IOException {
    Site site = site(false, AssetFolder.EMPTY, new GameInfo("one", MARKUP).summary(MARKUP));
    assertThat(pageOf(site))
        .contains("<h1>" + ESCAPED + "</h1>", "<p>" + ESCAPED + "</p>", "games alone")
        .contains("aria-label=\"" + ESCAPED + ": Play\"", "\"game\":\"one\"")
        .contains("data-saved=\"pekoe/own/one/run\"")
        .doesNotContain("<b>", "Replays", "Play online");
    assertThat(site.singleFile())
        .containsSubsequence("games alone", "id=\"pekoe-parsed\"", "Y29kZQ==");
  }

  @Test
  void aGameThatStartsAtOnceHasATitleAndCarriesNoMenu() throws IOException {
    Site site = site(true, AssetFolder.EMPTY, new GameInfo("one", MARKUP).summary("Go"));
    assertThat(pageOf(site))
        .contains(
            "<h1 id=\"loading-title\">" + ESCAPED + "</h1>", "<p id=\"loading-summary\">Go</p>")
        .doesNotContain("id=\"early\"");
    assertThat(site.singleFile()).doesNotContain("pekoe-menu/");
  }

  @Test
  void anAnimationShowsItsFirstFrame() throws IOException {
    List<Sheet.Frame> frames =
        List.of(
            new Sheet.Frame("assets/a#0", false, List.of(0., 0., 8., 8., 0., 0., 8., 8., .5, .5)),
            new Sheet.Frame(
                "assets/a#1", false, List.of(8., 0., 32., 8., 0., 0., 32., 8., .5, .5)));
    Sheet.Sequence run =
        new Sheet.Sequence("assets/a#run", true, List.of("assets/a#1"), List.of(1.));
    AssetFolder assets =
        new AssetFolder(
            Map.of("assets/a.png", new AssetFolder.Asset("image", new byte[1])),
            List.of(new Sheet("assets/a.png", 0, 1, frames, List.of(run))),
            List.of());
    assertThat(pageOf(site(false, assets, new GameInfo("one", "One").picture("assets/a#run"))))
        .contains("data-sheet=\"0\" data-frame=\"1\" class=\"banner\" data-image=\"assets/a.png\"");
  }

  @Test
  void theSizeOfAPictureIsReadFromItsHeader() throws IOException {
    byte[] png = Files.readAllBytes(Path.of("assets/encore/frame.png"));
    assertThat(ImageSize.of(new AssetFolder.Asset("image", png))).contains(new ImageSize(24, 24));
    for (String chunk :
        List.of(
            "58" + "0a000000" + "00000000" + "2b0100" + "310000",
            "4c" + "0a000000" + "2f" + "2b410c00" + "0000000000",
            "20" + "0a000000" + "000000" + "9d012a" + "2c01" + "3200")) {
      byte[] webp = HexFormat.of().parseHex("524946460000000057454250565038" + chunk);
      assertThat(ImageSize.of(new AssetFolder.Asset("image", webp)))
          .contains(new ImageSize(300, 50));
    }
    for (String size : List.of("width='300px' height='50px'", "width='9' viewBox='0,0,300,50'")) {
      byte[] svg = ("<svg " + size + "/>").getBytes(UTF_8);
      assertThat(ImageSize.of(new AssetFolder.Asset("drawing", svg)))
          .contains(new ImageSize(300, 50));
    }
    assertThat(ImageSize.of(new AssetFolder.Asset("image", new byte[40]))).isEmpty();
  }
}
