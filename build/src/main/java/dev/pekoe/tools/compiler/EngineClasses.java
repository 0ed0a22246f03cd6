package dev.pekoe.tools.compiler;

import dev.pekoe.app.Game;
import java.net.URL;
import java.util.Objects;

/** Tells a game's classes, and its libraries', from those that every game is built on. */
public final class EngineClasses {
  private static final String ENGINE_ROOT = rootOf(Game.class.getName());

  private EngineClasses() {}

  /** Whether a class is the engine's, the compiler's or the JDK's. */
  public static boolean isPlatform(String name) {
    return name.startsWith("java.")
        || name.startsWith("org.teavm.")
        || name.startsWith(EngineClasses.class.getPackageName() + ".")
        // The arcade's games are in this package too, and anyone's may be.
        || (name.startsWith("dev.pekoe.") && rootOf(name).equals(ENGINE_ROOT));
  }

  /**
   * The jar or the folder that holds a class, or nothing if the build's own class path lacks it.
   */
  private static String rootOf(String name) {
    String file = name.replace('.', '/') + ".class";
    URL address = Game.class.getClassLoader().getResource(file);
    String path = Objects.toString(address, "");
    return path.substring(0, Math.max(0, path.lastIndexOf("dev/pekoe/")));
  }
}
