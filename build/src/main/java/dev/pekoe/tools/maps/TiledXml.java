package dev.pekoe.tools.maps;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.XmlFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** Puts Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TiledXml {
  private static final int DEEPEST = 200;

  private final String key;
  private int depth;

  private TiledXml(String key) {
    this.key = key;
  }

  static ObjectNode parse(String key, byte[] bytes) throws IOException {
    try {
      Document document = XmlFiles.parse(bytes);
      if (document.getDoctype() != null && document.getDoctype().getInternalSubset() != null) {
        throw new BuildFailure(
            key + ": it declares an XML entity or a DTD, which Tiled never writes");
      }
      return new TiledXml(key).convert(document.getDocumentElement());
    } catch (SAXException e) {
      String line = e instanceof SAXParseException at ? ", line " + at.getLineNumber() : "";
      throw new BuildFailure(key + line + ": it is not valid XML: " + e.getMessage());
    }
  }

  private ObjectNode convert(Element element) {
    if (++depth > DEEPEST) {
      throw new BuildFailure(key + ": its elements are nested more than " + DEEPEST + " deep");
    }
    ObjectNode node = attributesOf(element);
    childrenOf(element).forEach(child -> add(node, element.getTagName(), child));
    depth--;
    return node;
  }

  private void add(ObjectNode node, String parent, Element child) {
    String tag = child.getTagName();
    switch (tag) {
      case "properties" -> childrenOf(child).forEach(one -> node.withArray(tag).add(property(one)));
      case "layer", "objectgroup", "imagelayer", "group" -> {
        if (parent.equals("tile")) {
          node.set(tag, convert(child));
        } else {
          node.withArray("layers")
              .add(convert(child).put("type", tag.equals("layer") ? "tilelayer" : tag));
        }
      }
      case "tileset", "object", "tile" -> {
        if (parent.equals("template")) {
          node.set(tag, convert(child));
        } else {
          node.withArray(tag + "s").add(convert(child));
        }
      }
      case "image" -> image(node, child);
      case "data" -> data(node, child);
      case "animation" -> childrenOf(child).forEach(one -> node.withArray(tag).add(convert(one)));
      case "polygon", "polyline" -> points(node.putArray(tag), child.getAttribute("points"));
      case "ellipse", "point", "capsule" -> node.put(tag, true);
      case "text" -> node.putObject(tag).put(tag, child.getTextContent());
      case "item" -> node.withArray("value").add(property(child));
      default -> node.set(tag, convert(child));
    }
  }

  /** A class's members stay a list here, and so keep their types. */
  private ObjectNode property(Element element) {
    ObjectNode node = convert(element);
    if (node.has("properties")) {
      node.set("value", node.remove("properties"));
    } else if (!node.has("value") && !element.getAttribute("type").matches("class|list")) {
      node.put("value", element.getTextContent());
    }
    return node;
  }

  private static void image(ObjectNode node, Element image) {
    ObjectNode given = attributesOf(image);
    node.set("image", given.get("source"));
    node.set("imagewidth", given.get("width"));
    node.set("imageheight", given.get("height"));
    node.set("transparentcolor", given.get("trans"));
    node.put("embedded", !childrenOf(image).isEmpty());
  }

  private static void data(ObjectNode layer, Element data) {
    layer.setAll(attributesOf(data));
    for (Element child : childrenOf(data)) {
      if (child.getTagName().equals("chunk")) {
        layer.withArray("chunks").add(cells(attributesOf(child), child, data));
      }
    }
    if (!layer.has("chunks")) {
      cells(layer, data, data);
    }
  }

  private static ObjectNode cells(ObjectNode node, Element holder, Element data) {
    if (data.hasAttribute("encoding")) {
      return node.put("data", holder.getTextContent());
    }
    ArrayNode gids = node.putArray("data");
    childrenOf(holder)
        .forEach(tile -> gids.add(tile.hasAttribute("gid") ? tile.getAttribute("gid") : "0"));
    return node;
  }

  private static void points(ArrayNode list, String points) {
    Stream.of(points.strip().split("\\s+", -1))
        .filter(point -> !point.isEmpty())
        .map(point -> point.split(",", 2))
        .forEach(
            pair -> list.addObject().put("x", pair[0]).put("y", pair.length > 1 ? pair[1] : ""));
  }

  private static ObjectNode attributesOf(Element element) {
    ObjectNode node = JsonNodeFactory.instance.objectNode();
    NamedNodeMap attributes = element.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      node.put(attributes.item(i).getNodeName(), attributes.item(i).getNodeValue());
    }
    return node;
  }

  private static List<Element> childrenOf(Element element) {
    List<Element> children = new ArrayList<>();
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element found) {
        children.add(found);
      }
    }
    return children;
  }
}
