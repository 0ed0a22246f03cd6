package dev.pekoe.assets.internal;

/** What an asset can be used as, in the words of a warning. */
public final class Kinds {
  /** A file, a frame of a sheet, or an animation. */
  public static final String IMAGE = "an image";

  public static final String SOUND = "a sound";
  public static final String FONT = "a font";

  private Kinds() {}

  /** The use of a file, from the kind that the packager gave it. */
  public static String ofFile(String kind) {
    return kind.equals("sound") ? SOUND : kind.equals("font") ? FONT : IMAGE;
  }
}
