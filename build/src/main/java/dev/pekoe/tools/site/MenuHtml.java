package dev.pekoe.tools.site;

import static dev.pekoe.tools.site.HtmlPage.escaped;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.assets.ImageSize;
import dev.pekoe.tools.assets.Sheet;
import dev.pekoe.web.internal.menu.MenuLayout;
import dev.pekoe.web.internal.menu.MenuNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes the nodes of a menu as HTML. A picture is an empty canvas, which the loader draws on. */
final class MenuHtml {
  private final AssetFolder assets;
  private final StringBuilder html = new StringBuilder();
  private final Set<String> images = new LinkedHashSet<>();

  MenuHtml(AssetFolder assets) {
    this.assets = assets;
  }

  String text() {
    return html.toString();
  }

  /** The keys of the image files that the pictures come from. */
  List<String> images() {
    return List.copyOf(images);
  }

  void write(MenuNode node) {
    if (node.tag.equals(MenuNode.PICTURE)) {
      writePicture(node.text);
      return;
    }
    html.append('<').append(node.tag);
    node.attributes.forEach(this::writeAttribute);
    html.append('>').append(escaped(node.text));
    node.children.forEach(this::write);
    html.append("</").append(node.tag).append('>');
  }

  /** The loader shows this card if local storage has a key that starts with {@code savedPrefix}. */
  void writeTemplate(String savedPrefix, MenuNode card) {
    html.append("<template");
    writeAttribute("data-saved", savedPrefix);
    html.append('>');
    write(card);
    html.append("</template>");
  }

  /** The key is that of an image, a frame or an animation. Any other gets no canvas. */
  private void writePicture(String key) {
    AssetFolder.Asset image = assets.files().get(key);
    String frameKey = firstFrameOf(key);
    for (int sheet = 0; sheet < assets.sheets().size(); sheet++) {
      List<Sheet.Frame> frames = assets.sheets().get(sheet).frames();
      int frame = frames.stream().map(Sheet.Frame::key).toList().indexOf(frameKey);
      if (frame >= 0) {
        List<Double> numbers = frames.get(frame).numbers();
        writeCanvas(
            assets.sheets().get(sheet).image(),
            new ImageSize(numbers.get(6), numbers.get(7)),
            " data-sheet=\"" + sheet + "\" data-frame=\"" + frame + "\"");
        return;
      }
    }
    if (image != null && List.of("image", "drawing").contains(image.kind())) {
      writeCanvas(key, ImageSize.of(image).orElse(new ImageSize(1, 1)), "");
    }
  }

  private String firstFrameOf(String key) {
    return assets.sheets().stream()
        .flatMap(sheet -> sheet.clips().stream())
        .filter(clip -> clip.key().equals(key) && !clip.frames().isEmpty())
        .map(clip -> clip.frames().get(0))
        .findFirst()
        .orElse(key);
  }

  /** It has its class from the start, so that nothing moves when the picture arrives. */
  private void writeCanvas(String image, ImageSize size, String frameAttributes) {
    images.add(image);
    html.append("<canvas aria-hidden=\"true\"").append(frameAttributes);
    writeAttribute("class", MenuLayout.pictureClass(size.width(), size.height()));
    writeAttribute("data-image", image);
    html.append("></canvas>");
  }

  private void writeAttribute(String name, String value) {
    html.append(' ').append(name).append("=\"").append(escaped(value)).append('"');
  }
}
