package dev.pekoe.tools.assets;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Writes 16-bit samples as FLAC (RFC 9639), with fixed predictors. It leaves out the low bits that
 * are zero throughout a block, on which {@link CompactSound} depends.
 */
final class FlacWriter {
  static final int BLOCK = 512;

  private static final int SAMPLE_BITS = 16;
  private static final int LARGEST_RICE_BITS = 14;

  /** A whole block's misses are coded in four parts, each with the code that suits it. */
  private static final int PARTS_POWER = 2;

  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private final ByteArrayOutputStream frame = new ByteArrayOutputStream();
  private final int rate;
  private int frames;

  /** The bits of an unfinished byte, behind a leading 1. */
  private int pending = 1;

  FlacWriter(int rate, int channels, int length) {
    this.rate = rate;
    frame.writeBytes("fLaC".getBytes(StandardCharsets.US_ASCII));
    put(0x80, 8); // The last block of metadata, and the one that describes the stream.
    put(34, 24);
    put(BLOCK, 16);
    put(BLOCK, 16);
    put(0, 48); // The sizes of frames are not given.
    put(rate, 20);
    put(channels - 1, 3);
    put(SAMPLE_BITS - 1, 5);
    put(length, 36);
    frame.writeBytes(new byte[16]); // Nor is a checksum of the whole.
    endFrame();
  }

  /** A frame gives the rate in 16 bits, and its own number as a character in UTF-8. */
  static boolean holds(int rate, int length) {
    return rate < 1 << 16 && length > 0 && length / BLOCK < Character.MIN_SURROGATE;
  }

  /** Takes each channel's samples. Only the last block may be short. */
  void add(int[][] block) {
    boolean whole = block[0].length == BLOCK;
    put(0xfff8, 16);
    put(whole ? 0b1001 : 0b0111, 4); // 512 samples, or their count follows.
    put(0b1101, 4); // The rate follows.
    put(block.length - 1, 4);
    put(0b1000, 4); // Samples have 16 bits.
    frame.writeBytes(Character.toString(frames++).getBytes(StandardCharsets.UTF_8));
    put(block[0].length - 1, whole ? 0 : 16);
    put(rate, 16);
    put(checksum(0x07, 8), 8);
    for (int[] channel : block) {
      addChannel(channel, whole ? PARTS_POWER : 0);
    }
    while (pending != 1) {
      put(0, 1);
    }
    put(checksum(0x8005, 16), 16);
    endFrame();
  }

  byte[] bytes() {
    return file.toByteArray();
  }

  private void addChannel(int[] channel, int partsPower) {
    int used = IntStream.of(channel).reduce(0, (a, b) -> a | b);
    int zeros = used == 0 ? 0 : Integer.numberOfTrailingZeros(used);
    int[] samples = IntStream.of(channel).map(sample -> sample >> zeros).toArray();
    Residuals prediction = Residuals.best(samples);
    int order = prediction.order();
    put(0b1000 | order, 7);
    put(zeros > 0 ? 1 : 0, 1);
    put(1, zeros);
    for (int i = 0; i < order; i++) {
      put(samples[i], SAMPLE_BITS - zeros);
    }
    put(partsPower, 6);
    int part = samples.length >> partsPower;
    for (int end = part; end <= samples.length; end += part) {
      addMisses(
          Arrays.copyOfRange(prediction.misses(), Math.max(0, end - part - order), end - order));
    }
  }

  /** In Rice's code: a number's high part as so many zeros and a one, and then its low bits. */
  private void addMisses(int[] misses) {
    int[] folded = IntStream.of(misses).map(miss -> miss < 0 ? -2 * miss - 1 : 2 * miss).toArray();
    int lowBits =
        IntStream.rangeClosed(0, LARGEST_RICE_BITS)
            .boxed()
            .min(
                Comparator.comparing(
                    bits -> IntStream.of(folded).map(value -> (value >> bits) + bits).sum()))
            .orElseThrow();
    put(lowBits, 4);
    for (int value : folded) {
      put(1, (value >> lowBits) + 1);
      put(value, lowBits);
    }
  }

  /** Writes a value's low bits, the highest first. */
  private void put(long value, int bits) {
    for (int bit = bits - 1; bit >= 0; bit--) {
      pending = pending << 1 | (int) (value >> Math.min(bit, Long.SIZE - 1) & 1);
      if (pending > 0xff) {
        frame.write(pending);
        pending = 1;
      }
    }
  }

  /** The CRC of the frame so far. Only its low bits count. */
  private int checksum(int polynomial, int bits) {
    int sum = 0;
    for (byte next : frame.toByteArray()) {
      sum ^= (next & 0xff) << (bits - 8);
      for (int i = 0; i < 8; i++) {
        sum = (sum << 1) ^ ((sum >> (bits - 1) & 1) * polynomial);
      }
    }
    return sum;
  }

  private void endFrame() {
    file.writeBytes(frame.toByteArray());
    frame.reset();
  }
}
