package dev.pekoe.tools.assets;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/**
 * Makes a WAV file into a FLAC file of about a third of its size. Browsers decode FLAC to the very
 * sample, so loops get no gap and effects no delay, as they would in MP3.
 *
 * <p>FLAC alone saves little on noise, which is what most effects are. So each block is first
 * rounded to fewer bits, as far as the error stays well below the part of the sound that cannot be
 * predicted. That part hides it. A pure tone has next to none, and so keeps its bits.
 */
public final class CompactSound {
  /** The error's level is at most this share of the unpredictable part's, which is 24 dB less. */
  private static final double ERROR_SHARE = 1 / 16.0;

  /** A block goes by its quietest stretch of this many samples, so no hiss precedes an attack. */
  private static final int STRETCH = 128;

  /**
   * The loudest value is rounded down, by nearly a whole step, so steps must stay small beside it.
   */
  private static final int LARGEST_STEP = 1024;

  private CompactSound() {}

  /** Nothing for a file that is not 16-bit WAV in mono or stereo, or would get no smaller. */
  public static Optional<byte[]> of(byte[] file) {
    try (AudioInputStream sound = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
      AudioFormat format = sound.getFormat();
      int channels = format.getChannels();
      if (channels > 2
          || !format.matches(new AudioFormat(format.getSampleRate(), 16, channels, true, false))) {
        return Optional.empty();
      }
      ShortBuffer samples =
          ByteBuffer.wrap(sound.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      return encode(samples, channels, (int) format.getSampleRate())
          .filter(flac -> flac.length < file.length);
    } catch (UnsupportedAudioFileException | IOException e) {
      // The browser may know it, and names it if it does not.
      return Optional.empty();
    }
  }

  private static Optional<byte[]> encode(ShortBuffer samples, int channels, int rate) {
    int length = samples.limit() / channels;
    if (!FlacWriter.holds(rate, length)) {
      return Optional.empty();
    }
    FlacWriter flac = new FlacWriter(rate, channels, length);
    for (int start = 0; start < length; start += FlacWriter.BLOCK) {
      int[][] block = new int[channels][Math.min(FlacWriter.BLOCK, length - start)];
      for (int channel = 0; channel < channels; channel++) {
        for (int i = 0; i < block[channel].length; i++) {
          block[channel][i] = samples.get((start + i) * channels + channel);
        }
        round(block[channel]);
      }
      flac.add(block);
    }
    return Optional.of(flac.bytes());
  }

  private static void round(int[] block) {
    double quietest = Double.MAX_VALUE;
    for (int start = 0; start < block.length; start += STRETCH) {
      int[] stretch = Arrays.copyOfRange(block, start, Math.min(block.length, start + STRETCH));
      quietest = Math.min(quietest, Residuals.best(stretch).level());
    }
    // Rounding to a step leaves an error whose level is the step over the root of 12.
    int step =
        Integer.highestOneBit(
            (int) Math.max(1, Math.min(LARGEST_STEP, quietest * ERROR_SHARE * Math.sqrt(12))));
    int mostSteps = Short.MAX_VALUE / step;
    for (int i = 0; i < block.length; i++) {
      block[i] = step * Math.min((int) Math.rint((double) block[i] / step), mostSteps);
    }
  }
}
