package dev.pekoe.tools.starter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewGameTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "space-race, games.spacerace, SpaceRace",
    "My Game, games.mygame, My",
    "2048, games.game2048, The2048",
    "class, games.gameclass, Class",
    "game, games.game, My",
    "Café_crème!, games.cafecreme, CafeCreme",
    "con, games.gamecon, Con"
  })
  void javaNamesComeFromTheFolder(String name, String packageName, String stem) {
    assertThat(List.of(GameNames.of(name).packageName(), GameNames.of(name).stem()))
        .containsExactly(packageName, stem);
  }

  @Property(seed = "7")
  void anyNameGivesValidOnes(@ForAll String name) {
    GameNames names = GameNames.of(name);
    assertThat(List.of(names.packageName(), names.stem() + "Game")).allMatch(SourceVersion::isName);
    assertThat(names.id()).matches("[a-z0-9][a-z0-9-]*");
    assertThat(names.title()).isNotEmpty();
  }

  @Test
  void aTitleStaysTextAndEveryPlaceholderIsFilled() throws IOException {
    Path game = folder.resolve("a \"b\" <c> $1");
    Starter.write(game, "ship", "");
    assertThat(Project.read(game).title()).isEqualTo("A \"b\" <c> $1");
    assertThat(game.resolve("src/main/java/games/abc1/ABC1Game.java"))
        .content()
        .contains("\"A \\\"b\\\" <c> $1\"");
    assertThat(game.resolve("pom.xml")).content().doesNotContain("@");
  }

  @Test
  void theProjectHasNoScriptAndThePomThatTheManualShows() throws IOException {
    Path game = folder.resolve("comet-chase");
    Starter.write(game, "ship", "");
    assertThat(game.toFile().list())
        .containsExactlyInAnyOrder(
            ".gitattributes",
            ".gitignore",
            ".mvn",
            "README.md",
            "assets",
            "mvnw",
            "mvnw.cmd",
            "pekoe.properties",
            "pom.xml",
            "src");
    String pom = Files.readString(game.resolve("pom.xml"));
    assertThat(pom.lines()).hasSizeLessThanOrEqualTo(40);
    assertThat(Path.of("docs/manual/starter.md"))
        .content()
        .contains(pom.substring(pom.indexOf("<project")));
    // A game's parent cannot take the version from Pekoe's own.
    String version = pom.replaceFirst("(?s).*?<version>(.*?)<.*", "$1");
    assertThat(pom).containsOnlyOnce(version);
    assertThat(Path.of("game-parent/pom.xml"))
        .content()
        .contains("<version>" + version + "<", "<pekoe.version>" + version + "<");
  }

  @Test
  void anUnknownTemplateIsRefusedWithTheChoices() {
    assertThatThrownBy(() -> Starter.write(folder.resolve("new"), "../common", ""))
        .hasMessageContaining("ship, platformer, top-down");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFolderThatHoldsAnythingIsLeftAlone() throws IOException {
    Path kept = Files.writeString(folder.resolve(".hidden"), "mine");
    assertThatThrownBy(() -> Starter.write(folder, "ship", ""))
        .hasMessageContaining("not an empty folder");
    assertThatThrownBy(() -> Starter.write(kept, "ship", ""))
        .hasMessageContaining("not an empty folder");
    assertThat(Folders.filesIn(folder)).containsExactly(kept);
  }
}
