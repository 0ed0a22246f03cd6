package dev.pekoe.tools.assets;

import dev.pekoe.tools.project.XmlFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/** Gives an SVG the size of its viewBox where it states none, since a browser would make one up. */
final class SvgSize {
  /** The page draws it at twice this, and browsers refuse much larger canvases. */
  private static final int LONGEST_SIDE = 4096;

  private SvgSize() {}

  /** The same bytes if it has a size, or is broken, which the page reports as for any image. */
  static byte[] sized(byte[] svg, Consumer<String> warn) {
    try {
      Document document = XmlFiles.parse(svg);
      Element root = document.getDocumentElement();
      String[] box = root.getAttribute("viewBox").strip().split("[\\s,]+", -1);
      if (box.length != 4) {
        return svg;
      }
      double width = Double.parseDouble(box[2]);
      double height = Double.parseDouble(box[3]);
      // From one side and the viewBox, a browser works out the other.
      if (isStated(root, "width") || isStated(root, "height") || !(width > 0 && height > 0)) {
        return svg;
      }
      double shrink = Math.min(1, LONGEST_SIDE / Math.max(width, height));
      if (shrink < 1) {
        warn.accept(
            "its viewBox is too large to be its size, so it is drawn "
                + LONGEST_SIDE
                + " units long. Give it a width and a height.");
      }
      root.setAttribute("width", Double.toString(width * shrink));
      root.setAttribute("height", Double.toString(height * shrink));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(document), new StreamResult(out));
      return out.toByteArray();
    } catch (IOException | SAXException | TransformerException | NumberFormatException e) {
      return svg;
    }
  }

  /** A percentage is a share of a page that the drawing is not in. */
  private static boolean isStated(Element root, String side) {
    return !root.getAttribute(side).strip().matches("|auto|.*%");
  }
}
