package dev.pekoe.web.internal.menu;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of the menu. Its text and its attributes are plain text, never markup. */
public final class MenuNode {
  /** The tag of a node that stands for a picture. Its text is the picture's key. */
  public static final String PICTURE = "canvas";

  public final String tag;
  public final String text;
  public final Map<String, String> attributes = new LinkedHashMap<>();
  public final List<MenuNode> children = new ArrayList<>();

  /** What a button leads to. Null where the page gives the button its action, by its class. */
  public @Nullable MenuChoice choice;

  MenuNode(String tag, String className, String text) {
    this.tag = tag;
    this.text = text;
    if (!className.isEmpty()) {
      attributes.put("class", className);
    }
  }

  /** Adds a child, and returns it. */
  MenuNode add(String tag, String className, String text) {
    MenuNode child = new MenuNode(tag, className, text);
    children.add(child);
    return child;
  }

  MenuNode set(String attribute, String value) {
    attributes.put(attribute, value);
    return this;
  }
}
