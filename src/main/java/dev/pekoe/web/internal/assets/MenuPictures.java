package dev.pekoe.web.internal.assets;

import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.menu.MenuLayout;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** Copies of images that decorate cards and buttons. */
public final class MenuPictures {
  private static final String KEY = "data-picture";

  private MenuPictures() {}

  /** An empty key adds nothing. */
  public static void add(HTMLElement parent, AssetCache library, String key) {
    CanvasImageSource image =
        key.isEmpty() || (library.isWaiting() && !library.manager.isLoaded(key))
            ? null
            : library.image(key);
    if (image != null) {
      parent.appendChild(copy(key, image));
    }
  }

  /** Copies afresh all that are in the page, onto new canvases, since the old may still be lost. */
  static void renew(AssetCache library) {
    NodeList<? extends HTMLElement> shown =
        HTMLDocument.current().querySelectorAll("[" + KEY + "]");
    for (int i = 0; i < shown.getLength(); i++) {
      String key = shown.get(i).getAttribute(KEY);
      CanvasImageSource image = library.image(key);
      if (image != null) {
        replace(shown.get(i), copy(key, image));
      }
    }
  }

  private static HTMLCanvasElement copy(String key, CanvasImageSource image) {
    HTMLCanvasElement canvas =
        Dom.canvas(((ImageBitmap) image).getWidth(), ((ImageBitmap) image).getHeight());
    Dom.context(canvas).drawImage(image, 0, 0);
    canvas.setAttribute(KEY, key);
    canvas.setAttribute("aria-hidden", "true");
    canvas.setClassName(MenuLayout.pictureClass(canvas.getWidth(), canvas.getHeight()));
    return canvas;
  }

  @JSBody(
      params = {"old", "fresh"},
      script = "old.replaceWith(fresh);")
  private static native void replace(HTMLElement old, HTMLElement fresh);
}
