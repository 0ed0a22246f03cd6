package dev.pekoe.tools.assets;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Kinds;
import java.io.IOException;
import java.nio.file.Path;

/** Tells a manager the keys that a build of an assets folder would have. */
public final class AssetKeys {
  private AssetKeys() {}

  /** Declares the images, sounds and fonts. */
  public static void declareFiles(Path folder, AssetManager manager) throws IOException {
    AssetFile.in(folder).stream()
        .filter(file -> !file.isJson() && !AssetFile.isAseprite(file.key()))
        .forEach(file -> manager.declare(file.key(), Kinds.ofFile(file.kind())));
  }

  /** Declares the frames and animations, which takes longer since every sheet is read. */
  public static void declareSheets(Path folder, AssetManager manager) throws IOException {
    for (Sheet sheet : AssetFolder.read(folder).sheets()) {
      sheet.frames().forEach(frame -> manager.declare(frame.key(), Kinds.IMAGE));
      sheet.clips().forEach(clip -> manager.declare(clip.key(), Kinds.IMAGE));
    }
  }
}
