package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import java.util.ArrayList;
import java.util.List;

/** What the engine draws over a game that has asked for it, such as a speech box. */
public final class Overlays {
  /** Draws nothing unless the world's state calls for it. */
  public interface Overlay {
    /** The screen's size is in the game's units. */
    void draw(World world, Graphics graphics, double width, double height);

    /** What it shows in words, for screen readers. */
    default String words(World world) {
      return "";
    }
  }

  /** The colours of a panel that an overlay draws. */
  public record Colors(int panel, int text, int accent) {
    public static final Colors PLAIN = new Colors(0x0f1530, 0xeef2ff, 0xffd166);
    public static final Colors HIGH_CONTRAST = new Colors(0x000000, PLAIN.text, PLAIN.accent);
  }

  /** The page sets these from the game's theme. Only drawing reads them. */
  public Colors colors = Colors.PLAIN;

  private final List<Overlay> backToFront = new ArrayList<>();

  public static Overlays of(World world) {
    return world.service(Overlays.class);
  }

  public void addBehind(Overlay overlay) {
    backToFront.add(0, overlay);
  }

  public void addInFront(Overlay overlay) {
    backToFront.add(overlay);
  }

  public void draw(World world, Graphics graphics, double width, double height) {
    for (Overlay overlay : backToFront) {
      graphics.effects();
      graphics.onScreen();
      overlay.draw(world, graphics, width, height);
    }
  }

  public String words(World world) {
    StringBuilder words = new StringBuilder();
    for (Overlay overlay : backToFront) {
      words.append(overlay.words(world));
    }
    return words.toString();
  }
}
