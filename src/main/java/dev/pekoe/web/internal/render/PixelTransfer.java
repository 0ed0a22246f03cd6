package dev.pekoe.web.internal.render;

import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.web.internal.dom.Browser;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Carries pixels between Java arrays and the browser. JavaScript sees an array as it is.
 * WebAssembly has to copy it through linear memory.
 */
final class PixelTransfer {
  private final boolean direct = Browser.backend().equals("js");
  private @Nullable IntBuffer transfer;

  ImageData toImageData(int[] pixels, int width, int height) {
    if (direct) {
      return imageData(Int32Array.copyFromJavaArray(pixels), width, height);
    }
    IntBuffer buffer = emptyBuffer();
    buffer.put(pixels, 0, width * height);
    // The view is taken anew, since the memory may have grown.
    return imageData(Int32Array.fromJavaBuffer(buffer), width, height);
  }

  int[] toArray(ImageData data) {
    int[] pixels = new int[data.getWidth() * data.getHeight()];
    if (direct) {
      copy(data, Int32Array.copyFromJavaArray(pixels));
    } else {
      IntBuffer buffer = emptyBuffer();
      copy(data, Int32Array.fromJavaBuffer(buffer));
      buffer.get(pixels);
    }
    return pixels;
  }

  private IntBuffer emptyBuffer() {
    if (transfer == null) {
      transfer =
          ByteBuffer.allocateDirect(4 * Surface.MOST_PIXELS)
              .order(ByteOrder.nativeOrder())
              .asIntBuffer();
    }
    transfer.clear();
    return transfer;
  }

  @JSBody(
      params = {"ints", "width", "height"},
      script =
          "return new ImageData(new Uint8ClampedArray(ints.buffer, ints.byteOffset, 4 * width *"
              + " height), width);")
  private static native ImageData imageData(Int32Array ints, int width, int height);

  @JSBody(
      params = {"data", "ints"},
      script = "ints.set(new Int32Array(data.data.buffer));")
  private static native void copy(ImageData data, Int32Array ints);
}
