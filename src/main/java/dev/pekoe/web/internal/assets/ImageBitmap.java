package dev.pekoe.web.internal.assets;

import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasImageSource;

/** A decoded image. */
public interface ImageBitmap extends CanvasImageSource {
  @JSProperty
  int getWidth();

  @JSProperty
  int getHeight();
}
