package dev.pekoe.tools.project;

/**
 * How a released site reaches its players.
 *
 * @param assetsByGame whether the files in a folder named after a game load when it is chosen
 * @param compactSounds whether WAV files are sent as smaller FLAC files
 * @param offline whether the site can be installed, and played without the network
 */
public record Delivery(boolean assetsByGame, boolean compactSounds, boolean offline) {
  /** Every file as it is, at the start. */
  public static final Delivery PLAIN = new Delivery(false, false, false);
}
