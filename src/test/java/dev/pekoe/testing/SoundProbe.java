package dev.pekoe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.assets.CompactSound;
import dev.pekoe.tools.project.Folders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Has a browser decode each sound as it was saved and as the build sends it, and compares them. */
public final class SoundProbe {
  /** The least that a sound may be louder than its error. A shift of one sample is far worse. */
  private static final double LEAST_DECIBELS = 24;

  private static final String COMPARE =
      """
      const bytes = text => Uint8Array.from(atob(text), c => c.charCodeAt(0)).buffer;
      const rate = new DataView(bytes(arguments[0])).getUint32(24, true);
      const decode = text => new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes(text));
      return Promise.all([...arguments].map(decode)).then(([saved, sent]) => {
        let sound = 0, error = 1e-12;
        for (let c = 0; c < saved.numberOfChannels; c++) {
          const other = sent.getChannelData(c);
          saved.getChannelData(c).forEach((x, i) => { sound += x * x; error += (x - other[i]) ** 2; });
        }
        return [sent.length - saved.length, 10 * Math.log10(sound / error)];
      });
      """;

  private SoundProbe() {}

  public static void assertAgreesIn(Page page) throws IOException {
    Map<String, byte[]> sounds = new TreeMap<>();
    for (Path file : Folders.filesIn(Path.of("assets"))) {
      if (file.toString().endsWith(".wav")) {
        sounds.put(file.toString(), Files.readAllBytes(file));
      }
    }
    for (int length : List.of(100, 512, 513, 70_000)) {
      sounds.put("stereo of " + length, extremes(length));
    }
    Base64.Encoder text = Base64.getEncoder();
    Map<Double, String> levels = new TreeMap<>();
    sounds.forEach(
        (name, saved) -> {
          byte[] sent = CompactSound.of(saved).orElseThrow();
          List<?> result =
              (List<?>)
                  page.driver()
                      .executeScript(
                          COMPARE, text.encodeToString(saved), text.encodeToString(sent));
          double decibels = ((Number) result.get(1)).doubleValue();
          assertThat(result.get(0))
              .as("samples added to %s in %s", name, page.browserName())
              .isEqualTo(0L);
          assertThat(decibels)
              .as("%s in %s", name, page.browserName())
              .isGreaterThan(LEAST_DECIBELS);
          levels.put(decibels, name);
        });
    List<Double> sorted = List.copyOf(levels.keySet());
    System.out.printf(
        "In %s, sounds are above their errors by at least %.0f dB, and half by %.0f dB%n",
        page.browserName(), sorted.get(0), sorted.get(sorted.size() / 2));
  }

  /**
   * Noise between the very loudest values on the left, and on the right silence and then a ramp.
   */
  private static byte[] extremes(int length) throws IOException {
    Random random = new Random(length);
    ByteBuffer samples = ByteBuffer.allocate(4 * length).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < length; i++) {
      samples.putShort(random.nextBoolean() ? Short.MAX_VALUE : Short.MIN_VALUE);
      samples.putShort((short) (i < 1024 ? 0 : 7 * i));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioFormat format = new AudioFormat(44_100, 16, 2, true, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(samples.array()), format, length),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }
}
