package dev.pekoe.testkit;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.SpriteColumns;
import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetKeys;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.ui.Dialog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds each asset that a game uses and its project lacks. */
final class AssetCheck {
  private static final Path FOLDER = Path.of("assets");

  /** Drawing costs many times what a tick does. */
  private static final int TICKS_BETWEEN_FRAMES = 20;

  private final Session session;
  private final List<String> missing = new ArrayList<>();
  private final AssetManager assets = new AssetManager(missing::add);
  private boolean readable = true;
  private boolean sheetsAsked;
  private boolean sheetsRead;
  private boolean drawable = true;

  AssetCheck(Session session) {
    this.session = session;
    try {
      AssetKeys.declareFiles(FOLDER, assets);
    } catch (IOException | BuildFailure e) {
      readable = false;
      warn("Cannot check the assets: " + e);
    }
    expectIfNamed(session.info().listing().picture);
    expectSprites();
  }

  /** Fails for all that has been found missing since the last call. */
  void assertNoneMissing() {
    String lines = String.join("\n", missing);
    missing.clear();
    if (!lines.isEmpty()) {
      throw new AssertionError(lines);
    }
  }

  /** Looks at what the game shows and plays now. */
  void afterTick() {
    expectSprites();
    if (drawable && (session.world().tick() % TICKS_BETWEEN_FRAMES == 1 || session.isOver())) {
      expectFrame();
    }
  }

  void expect(String key, String kind) {
    boolean inSheet = key.toLowerCase(Locale.ROOT).matches("(?s).*\\.(json|ase).*");
    // Reading a map has checked the images of its tiles.
    if (readable && !key.contains(AssetFile.TILE) && (!inSheet || knowsSheets())) {
      assets.expect(key, kind);
    }
  }

  private void expectSprites() {
    String last = "";
    for (Table table : session.world().query(Sprite.class).tables()) {
      String[] keys = SpriteColumns.of(table).assetKey;
      for (int row = 0; row < table.size(); row++) {
        if (!last.equals(keys[row])) {
          last = String.valueOf(keys[row]);
          expect(last, Kinds.IMAGE);
        }
      }
    }
  }

  /** A test may set a scene that the game cannot draw, and drawing must not change its result. */
  private void expectFrame() {
    World world = session.world();
    try {
      Snapshot before = world.snapshot();
      String hash = world.hash();
      try {
        expectPresented(session.game(), world);
      } finally {
        if (!world.hash().equals(hash)) {
          drawable = false;
          world.restore(before);
          warn("Drawing changed the world on tick " + world.tick() + ", and should only read it");
        }
      }
    } catch (RuntimeException | AssertionError e) {
      drawable = false;
      warn("Drawing failed on tick " + world.tick() + ", so its assets go unchecked: " + e);
    }
  }

  private void expectPresented(Game game, World world) {
    Music music = game.music(world);
    if (music != null) {
      music.song().sounds().forEach(key -> expect(key, Kinds.SOUND));
    }
    Dialog dialog = game.dialog(world);
    if (dialog != null) {
      dialog.choices().forEach(choice -> expectIfNamed(choice.icon()));
    }
    BlankSurface.draw(
        session,
        (key, kind) -> {
          if (!key.equals(Graphics.DISPLAY_FONT) && !(key.isEmpty() && kind.equals(Kinds.FONT))) {
            expect(key, kind);
          }
        });
  }

  private void expectIfNamed(String key) {
    if (!key.isEmpty()) {
      expect(key, Kinds.IMAGE);
    }
  }

  /** Sheets need the JSON library, which a program with only the engine on its class path lacks. */
  private boolean knowsSheets() {
    if (!sheetsAsked) {
      sheetsAsked = true;
      try {
        AssetKeys.declareSheets(FOLDER, assets);
        sheetsRead = true;
      } catch (IOException | BuildFailure | NoClassDefFoundError e) {
        warn("Cannot check the sprite sheets: " + e);
      }
    }
    return sheetsRead;
  }

  private static void warn(String message) {
    System.err.println("Playtest: " + message);
  }
}
