package dev.pekoe.arcade.elevenses.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A track as bytes, which players keep for ever. docs/arcade/elevenses.md describes the format. */
final class TrackFormat {
  private static final int VERSION = 1;

  /** Three groups of seven bits hold every value, and leave no sum that could overflow. */
  private static final int MOST_GROUPS = 3;

  private final byte[] bytes;
  private int next;

  private TrackFormat(byte[] bytes) {
    this.bytes = bytes;
  }

  static byte[] write(Track track) {
    TrackFormat out = new TrackFormat(new byte[Track.MOST_BYTES]);
    out.put(VERSION);
    out.put(track.title().length());
    for (int i = 0; i < track.title().length(); i++) {
      out.put(track.title().charAt(i));
    }
    out.put(track.place().ordinal());
    out.put(track.load().ordinal());
    out.put(track.ground().size());
    int x = 0;
    int y = 0;
    for (GroundPoint point : track.ground()) {
      out.put(point.x() - x);
      out.putSigned(point.y() - y);
      out.put(2 * point.surface().ordinal() + (point.smooth() ? 1 : 0));
      x = point.x();
      y = point.y();
    }
    out.put(track.contraptions().size());
    for (Contraption contraption : track.contraptions()) {
      out.put(contraption.kind().ordinal());
      out.put(contraption.x());
      out.putSigned(contraption.y());
      contraption.values().forEach(out::putSigned);
    }
    return Arrays.copyOf(out.bytes, out.next);
  }

  static Track read(byte[] bytes) {
    Track.require("The size of a track in bytes", bytes.length, 1, Track.MOST_BYTES);
    TrackFormat in = new TrackFormat(bytes);
    int version = in.take();
    if (version != VERSION) {
      throw new IllegalArgumentException(
          version > VERSION
              ? "This track is in format " + version + ", which needs a newer Elevenses"
              : "This is not a track");
    }
    Track track =
        new Track(
            in.takeTitle(),
            in.takeOneOf("place", Place.values()),
            in.takeOneOf("load", Load.values()),
            in.takeGround(),
            in.takeContraptions());
    if (in.next < bytes.length) {
      throw new IllegalArgumentException("This track is damaged: it goes on past its end");
    }
    return track;
  }

  private String takeTitle() {
    StringBuilder title = new StringBuilder();
    int length = Track.require("The length of the title", take(), 0, Track.LONGEST_TITLE);
    for (int i = 0; i < length; i++) {
      title.append((char) Track.require("A character of the title", take(), 0, 0xffff));
    }
    return title.toString();
  }

  private List<GroundPoint> takeGround() {
    int count = Track.require("The number of points of the ground", take(), 2, Track.MOST_POINTS);
    List<GroundPoint> ground = new ArrayList<>();
    int x = 0;
    int y = 0;
    for (int i = 0; i < count; i++) {
      x += take();
      y += takeSigned();
      int flags = take();
      ground.add(
          new GroundPoint(x, y, (flags & 1) == 1, oneOf("surface", Surface.values(), flags >> 1)));
    }
    return ground;
  }

  private List<Contraption> takeContraptions() {
    int count = Track.require("The number of contraptions", take(), 0, Track.MOST_CONTRAPTIONS);
    List<Contraption> contraptions = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      ContraptionKind kind = takeOneOf("contraption", ContraptionKind.values());
      int x = take();
      int y = takeSigned();
      List<Integer> values = new ArrayList<>();
      while (values.size() < kind.parameters.size()) {
        values.add(takeSigned());
      }
      contraptions.add(new Contraption(kind, x, y, values));
    }
    return contraptions;
  }

  private <T> T takeOneOf(String what, T[] known) {
    return oneOf(what, known, take());
  }

  private static <T> T oneOf(String what, T[] known, int number) {
    if (number >= known.length) {
      throw new IllegalArgumentException(
          "This track has a " + what + " that is unknown here, number " + number);
    }
    return known[number];
  }

  private int take() {
    int value = 0;
    for (int group = 0; group < MOST_GROUPS; group++) {
      if (next == bytes.length) {
        throw new IllegalArgumentException("This track has been cut short");
      }
      byte part = bytes[next++];
      value |= (part & 0x7f) << (7 * group);
      if (part >= 0) {
        return value;
      }
    }
    throw new IllegalArgumentException("This track is damaged: a number in it is too large");
  }

  private int takeSigned() {
    int folded = take();
    return (folded >> 1) ^ -(folded & 1);
  }

  private void put(int value) {
    int rest = value;
    for (; rest > 0x7f; rest >>= 7) {
      bytes[next++] = (byte) (rest | 0x80);
    }
    bytes[next++] = (byte) rest;
  }

  private void putSigned(int value) {
    put((value << 1) ^ (value >> 31));
  }
}
