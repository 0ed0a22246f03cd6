package dev.pekoe.tools.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.data.Data;
import dev.pekoe.testing.Sites;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.maps.Fixtures;
import dev.pekoe.tools.maps.MapFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each record that has a method stands for a game's main class. */
class DataFolderTest {
  record Level(int size) {
    Level {
      if (size < 0) {
        throw new IllegalArgumentException("size is negative");
      }
    }
  }

  record Item(String type) {}

  record Told(int size) {
    Told {
      size = Math.min(size, Data.text("assets/story.txt").length());
    }
  }

  record Nested() {
    static Told read() {
      return Data.json("assets/levels/1.json", Told.class);
    }
  }

  record Chosen() {
    static Level read(boolean hard) {
      String key = hard ? "assets/levels/2.json" : "assets/levels/1.json";
      return Data.json(key, Level.class);
    }
  }

  record Numbered() {
    static Level read(int number) {
      return Data.json("assets/levels/" + number + ".json", Level.class);
    }
  }

  record Passed() {
    static List<Object> read(String key, List<String> keys) {
      return List.of(
          Data.json(key, Level.class),
          Data.json("assets/item.json", Item.class),
          keys.stream().map(Data::text).toList());
    }
  }

  record Generic() {
    static <T> T read(Class<T> type) {
      return Data.json("assets/item.json", type);
    }
  }

  record Mistyped() {
    static String read() {
      return Data.text("assets/stroy.txt");
    }
  }

  @TempDir Path root;

  @BeforeEach
  void writeFiles() throws IOException {
    Fixtures files = new Fixtures(root);
    for (int level = 1; level <= 3; level++) {
      files.json("levels/" + level + ".json", "{'size': " + level + "}");
    }
    files.json("item.json", "{'type': 'map'}");
    files.write("story.txt", "Once");
    files.image("hero.png", 2, 2);
    files.json("hero.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}]}");
  }

  @Test
  void aGameCarriesOnlyTheFilesThatItsKeysCanName() throws IOException {
    assertThat(keysOf(Level.class)).isEmpty();
    assertThat(keysOf(Chosen.class)).containsExactly("levels/1.json", "levels/2.json");
    assertThat(keysOf(Numbered.class))
        .containsExactly("levels/1.json", "levels/2.json", "levels/3.json");
    assertThat(keysOf(Passed.class))
        .containsExactly(
            "item.json", "levels/1.json", "levels/2.json", "levels/3.json", "story.txt");
  }

  @Test
  void aConstructorMayReadAnotherFile() throws IOException {
    assertThat(keysOf(Nested.class)).containsExactly("levels/1.json", "story.txt");
  }

  @Test
  void aDataFileThatLooksLikeAMapIsNotReadAsOne() throws IOException {
    MapFolder maps = MapFolder.read(root, AssetFolder.EMPTY, build(Passed.class).jsonKeys());
    assertThat(maps.packed()).isBlank();
  }

  @Test
  void theBuildChecksEachFileThatAComputedKeyCanNameAndRunsItsConstructors() throws IOException {
    new Fixtures(root).json("levels/3.json", "{'size': -1}");
    assertThat(keysOf(Chosen.class)).hasSize(2);
    assertThatThrownBy(() -> build(Numbered.class))
        .hasMessageStartingWith("assets/levels/3.json, line 1: the constructor of Level threw")
        .hasMessageFindingMatch("DataFolderTest.java:\\d+ can read it, as assets/levels/\\*.json");
  }

  @Test
  void aCallThatCannotWorkFailsTheBuildWithItsLine() {
    assertThatThrownBy(() -> build(Generic.class))
        .hasMessageMatching("DataFolderTest.java:\\d+: write the type in the call.*");
    assertThatThrownBy(() -> build(Mistyped.class))
        .hasMessageMatching("DataFolderTest.java:\\d+: .* Did you mean assets/story.txt\\?");
  }

  private List<String> keysOf(Class<?> main) throws IOException {
    return build(main)
        .packed()
        .lines()
        .skip(1)
        .map(line -> line.substring("assets/".length(), line.indexOf('\t')))
        .toList();
  }

  private DataFolder build(Class<?> main) throws IOException {
    return DataFolder.read(
        root,
        DataCalls.find(main.getName(), Sites.CLASS_PATH),
        AssetFolder.read(root.resolve("assets")));
  }
}
