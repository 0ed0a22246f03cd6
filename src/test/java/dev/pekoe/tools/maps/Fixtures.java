package dev.pekoe.tools.maps;

import dev.pekoe.maps.TileMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes small maps into a project's assets, and reads them as a game would. */
public record Fixtures(Path root) {
  /** Sixteen tiles, four to a row. */
  public static final String TILESET =
      "<tileset firstgid='1' name='stone' tilewidth='16' tileheight='16'><image"
          + " source='stone.png'/>%s</tileset>";

  public Path write(String name, String text) throws IOException {
    Path file = root.resolve("assets").resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** For JSON that is written with single quotes. */
  public Path json(String name, String text) throws IOException {
    return write(name, text.replace('\'', '"'));
  }

  public void image(String name, int width, int height) throws IOException {
    ImageIO.write(
        new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
        "png",
        write(name, "").toFile());
  }

  /** A map of two cells by two, unless the attributes say that it is infinite. */
  public Path tmx(String attributes, String body) throws IOException {
    image("stone.png", 64, 64);
    return write(
        "map.tmx",
        "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16' "
            + attributes
            + ">"
            + body
            + "</map>");
  }

  public TileMap map(String attributes, String body) throws IOException {
    tmx(attributes, body);
    return load("map.tmx").get(0);
  }

  public List<TileMap> load(String name) throws IOException {
    return TileMap.unpack(MapFolder.pack(root, "assets/" + name));
  }

  public static String layer(String attributes, String csv) {
    return "<layer " + attributes + "><data encoding='csv'>" + csv + "</data></layer>";
  }
}
