package dev.pekoe.maps;

import dev.pekoe.motion.Position;
import java.util.List;

/**
 * Folds what rules can read of a map into one int, alike on every runtime. These reach the world's
 * hash, which players keep, so what goes in must never change. No image, file or layer name does.
 */
final class Digest {
  private Digest() {}

  static int mix(int digest, int word) {
    int mixed = (digest ^ word) * 0x9e3779b1 + 0x7f4a7c15;
    mixed = (mixed ^ mixed >>> 15) * 0x85ebca77;
    return mixed ^ mixed >>> 13;
  }

  static int mix(int digest, double number) {
    long bits = Double.doubleToLongBits(number);
    return mix(mix(digest, (int) bits), (int) (bits >>> 32));
  }

  /** For a property's value, an object, or a list of either. */
  static int of(Object value) {
    int digest = 0;
    if (value instanceof MapProperties properties) {
      for (String name : properties.names()) {
        digest += mix(name.hashCode(), of(properties.get(name, Object.class)));
      }
    } else if (value instanceof List<?> list) {
      for (Object member : list) {
        digest = mix(digest, of(member));
      }
    } else if (value instanceof MapObject object) {
      digest = mix(mix(of(object.position()), object.width()), object.height());
      digest = mix(mix(digest, object.angle()), of(object.points()));
      digest = mix(mix(digest, object.type().hashCode()), of(object.properties()));
    } else if (value instanceof Position place) {
      digest = mix(mix(0, place.x()), place.y());
    } else if (value instanceof Double number) {
      digest = mix(0, number.doubleValue());
    } else if (value instanceof Integer whole) {
      digest = Integer.toString(whole).hashCode();
    } else if (value instanceof Boolean flag) {
      digest = (flag ? "true" : "false").hashCode();
    } else {
      digest = ((String) value).hashCode();
    }
    return digest;
  }
}
