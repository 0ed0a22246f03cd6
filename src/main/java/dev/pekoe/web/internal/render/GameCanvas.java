package dev.pekoe.web.internal.render;

import dev.pekoe.app.GameInfo;
import dev.pekoe.graphics.internal.Viewport;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A canvas that whole frames of a game are drawn on. */
public interface GameCanvas {
  HTMLCanvasElement canvas();

  CanvasSurface surface();

  /** Sizes it for a game, and readies it for a frame. */
  Viewport startFrame(GameInfo game);
}
