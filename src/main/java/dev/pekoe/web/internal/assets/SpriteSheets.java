package dev.pekoe.web.internal.assets;

import dev.pekoe.assets.internal.Clip;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Cuts sprite sheets into an image for each frame, upright and untrimmed. A frame then cannot show
 * a pixel of its neighbour, at any place or scale.
 */
final class SpriteSheets {
  /** These three are what the packager wrote into the manifest. */
  interface Sheet extends JSObject {
    @JSProperty
    String getImage();

    @JSProperty
    double getWidth();

    @JSProperty
    double getScale();

    @JSProperty
    JSArray<Frame> getFrames();

    @JSProperty
    JSArray<Sequence> getClips();
  }

  interface Frame extends JSObject {
    @JSProperty
    String getKey();

    @JSProperty
    boolean isRotated();

    /**
     * Its x, y, width and height in the sheet, its x and y in the whole frame, that frame's width
     * and height, and the pivot.
     */
    @JSProperty
    JSArray<JSNumber> getNumbers();
  }

  interface Sequence extends JSObject {
    @JSProperty
    String getKey();

    @JSProperty
    boolean isLoops();

    @JSProperty
    JSArray<JSString> getFrames();

    @JSProperty
    JSArray<JSNumber> getEnds();
  }

  private SpriteSheets() {}

  /** Whether an image is the sheet of any of some frames or animations. */
  static boolean holdsAny(String imageKey, List<String> keys) {
    for (String key : keys) {
      if (holds(listed(), imageKey, key)) {
        return true;
      }
    }
    return false;
  }

  @JSBody(
      params = {"sheets", "image", "key"},
      script =
          "return sheets.some(function (sheet) { return sheet.image === image &&"
              + " sheet.frames.concat(sheet.clips).some(function (part) { return part.key === key;"
              + " }); });")
  private static native boolean holds(JSArray<Sheet> sheets, String image, String key);

  /** Cuts every sheet that uses an image. */
  static void cut(String imageKey, ImageBitmap image, double imageDensity, AssetCache library) {
    for (int i = 0; i < listed().getLength(); i++) {
      Sheet sheet = listed().get(i);
      if (sheet.getImage().equals(imageKey)) {
        double density = sheet.getWidth() > 0 ? image.getWidth() / sheet.getWidth() : imageDensity;
        for (int frame = 0; frame < sheet.getFrames().getLength(); frame++) {
          cut(image, density, sheet.getFrames().get(frame), sheet.getScale(), library);
        }
        for (int clip = 0; clip < sheet.getClips().getLength(); clip++) {
          Sequence sequence = sheet.getClips().get(clip);
          library.manager.addClip(
              sequence.getKey(),
              new Clip(
                  Browser.toList(sequence.getFrames()),
                  numbers(sequence.getEnds()),
                  sequence.isLoops()));
        }
      }
    }
  }

  private static void cut(
      ImageBitmap image, double density, Frame frame, double scale, AssetCache library) {
    List<Double> at = numbers(frame.getNumbers());
    double width = density * at.get(frame.isRotated() ? 3 : 2);
    double height = density * at.get(frame.isRotated() ? 2 : 3);
    HTMLCanvasElement canvas =
        Dom.canvas(Maths.round(density * at.get(6)), Maths.round(density * at.get(7)));
    CanvasRenderingContext2D context = Dom.context(canvas);
    context.translate(density * at.get(4), density * at.get(5));
    if (frame.isRotated()) {
      // It was packed a quarter turn clockwise.
      context.transform(0, -1, 1, 0, 0, width);
    }
    context.drawImage(
        image, density * at.get(0), density * at.get(1), width, height, 0, 0, width, height);
    library.add(
        frame.getKey(),
        new Texture(canvas, canvas.getWidth(), canvas.getHeight(), at.get(8), at.get(9)),
        at.get(6) / scale,
        at.get(7) / scale);
  }

  private static List<Double> numbers(JSArray<JSNumber> array) {
    List<Double> numbers = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      numbers.add(array.get(i).doubleValue());
    }
    return numbers;
  }

  @JSBody(script = "return window.pekoeSite.manifest.sheets;")
  private static native JSArray<Sheet> listed();
}
