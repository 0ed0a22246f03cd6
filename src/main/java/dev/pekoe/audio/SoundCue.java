package dev.pekoe.audio;

/**
 * A request to play a sound.
 *
 * @param key the sound's path
 * @param volume 1 is as recorded
 * @param pitch the speed of playback: 2 is an octave up
 */
public record SoundCue(String key, double volume, double pitch) {}
