package dev.pekoe.web;

import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasImageSource;

/** A decoded image. */
interface ImageBitmap extends CanvasImageSource {
  @JSProperty
  int getWidth();

  @JSProperty
  int getHeight();
}
