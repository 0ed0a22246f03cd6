package dev.pekoe.web.internal.assets;

import dev.pekoe.assets.internal.Clip;
import dev.pekoe.web.internal.dom.Browser;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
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
    double getScale();

    @JSProperty
    JSArray<Frame> getFrames();

    @JSProperty
    JSArray<Sequence> getClips();
  }

  interface Frame extends JSObject {
    @JSProperty
    String getKey();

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
  static void cut(String imageKey, ImageBitmap image, AssetCache library) {
    for (int i = 0; i < listed().getLength(); i++) {
      Sheet sheet = listed().get(i);
      if (sheet.getImage().equals(imageKey)) {
        for (int frame = 0; frame < sheet.getFrames().getLength(); frame++) {
          cut(image, sheet, sheet.getFrames().get(frame), library);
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

  private static void cut(ImageBitmap image, Sheet sheet, Frame frame, AssetCache library) {
    List<Double> at = numbers(frame.getNumbers());
    double scale = sheet.getScale();
    HTMLCanvasElement canvas = cutFrame(image, sheet, frame);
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

  @JSBody(
      params = {"image", "sheet", "frame"},
      script = "return window.pekoeSite.cutFrame(image, sheet, frame);")
  private static native HTMLCanvasElement cutFrame(ImageBitmap image, Sheet sheet, Frame frame);

  @JSBody(script = "return window.pekoeSite.manifest.sheets;")
  private static native JSArray<Sheet> listed();
}
