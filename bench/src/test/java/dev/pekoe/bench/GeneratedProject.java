package dev.pekoe.bench;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A game's project of any size, with random contents. Each class has a system. */
final class GeneratedProject {
  private static final int PICTURE_PIXELS = 48;
  private static final int SAMPLES_A_SECOND = 22_050;

  /** One asset in this many is a sound. */
  private static final int SOUND_EVERY = 5;

  /** One class in this many declares a component, which it and the next few use. */
  private static final int COMPONENT_EVERY = 5;

  private static final String PART =
      """
      package waits;

      import dev.pekoe.ecs.*;
      import dev.pekoe.graphics.Sprite;
      import dev.pekoe.motion.Position;

      final class Part%1$d {
        %3$s

        static void install(World world, Schedule systems) {
          world.spawn(new Part%4$d.Charge%4$d(%2$d, 0), new Position(%2$d, 50), new Sprite("assets/0/0.png", 8, 8));
          systems.add("part %1$d", Part%1$d::run);
        }

        private static void run(World world) {
          world.query(Part%4$d.Charge%4$d.class).forEach((entity, old) ->
              world.set(entity, new Part%4$d.Charge%4$d(old.level() * 0.5 + %2$d, old.turns() + 1)));
        }
      }
      """;

  private static final String GAME =
      """
      package waits;

      import dev.pekoe.app.*;
      import dev.pekoe.ecs.*;

      public final class WaitsGame implements Game {
        public static void main(String[] args) {
          dev.pekoe.web.Launcher.launch("waits", java.util.List.of(new WaitsGame()));
        }

        @Override
        public GameInfo info() {
          return new GameInfo("waits", "Waits");
        }

        @Override
        public void setUp(World world, Schedule systems) {
      %s  }
      }
      """;

  final Path sources;
  private final Path root;
  private final Random random;

  GeneratedProject(Path root, int classes, int assets, int seed) throws IOException {
    this.root = root;
    random = new Random(seed);
    sources = root.resolve("src");
    Files.createDirectories(sources.resolve("waits"));
    StringBuilder installs = new StringBuilder();
    for (int number = 0; number < classes; number++) {
      writeClass(number);
      installs.append("    Part").append(number).append(".install(world, systems);\n");
    }
    Files.writeString(sources.resolve("waits/WaitsGame.java"), GAME.formatted(installs));
    writeAssets(assets);
    Files.writeString(
        root.resolve("pekoe.properties"), "name = waits\nmain = waits.WaitsGame\ntitle = Waits\n");
  }

  void writeAssets(int assets) throws IOException {
    for (int number = 0; number < assets; number++) {
      if (number % SOUND_EVERY == SOUND_EVERY - 1) {
        writeSound(number);
      } else {
        writePicture(number);
      }
    }
  }

  /** Each call writes other contents. */
  void writeClass(int number) throws IOException {
    int owner = number - number % COMPONENT_EVERY;
    String record =
        number == owner
            ? "record Charge" + number + "(double level, int turns) implements Component {}"
            : "";
    Files.writeString(
        sources.resolve("waits/Part" + number + ".java"),
        PART.formatted(number, random.nextInt(1000), record, owner));
  }

  /** Each call writes other contents. */
  void writePicture(int number) throws IOException {
    BufferedImage image =
        new BufferedImage(PICTURE_PIXELS, PICTURE_PIXELS, BufferedImage.TYPE_INT_RGB);
    int[] palette = random.ints(8).toArray();
    for (int pixel = 0; pixel < PICTURE_PIXELS * PICTURE_PIXELS; pixel++) {
      image.setRGB(pixel % PICTURE_PIXELS, pixel / PICTURE_PIXELS, palette[random.nextInt(8)]);
    }
    ImageIO.write(image, "png", asset(number, ".png").toFile());
  }

  /** Half a second of a fading tone. */
  private void writeSound(int number) throws IOException {
    int count = SAMPLES_A_SECOND / 2;
    double step = 0.02 + 0.2 * random.nextDouble();
    byte[] bytes = new byte[2 * count];
    for (int i = 0; i < count; i++) {
      int sample = (int) (20_000 * Math.sin(i * step) * (count - i) / count);
      bytes[2 * i] = (byte) sample;
      bytes[2 * i + 1] = (byte) (sample >> 8);
    }
    AudioFormat format = new AudioFormat(SAMPLES_A_SECOND, 16, 1, true, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes), format, count),
        AudioFileFormat.Type.WAVE,
        asset(number, ".wav").toFile());
  }

  private Path asset(int number, String ending) throws IOException {
    return Files.createDirectories(root.resolve("assets/" + number / 100)).resolve(number + ending);
  }
}
