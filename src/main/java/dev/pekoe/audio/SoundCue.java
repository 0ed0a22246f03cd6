package dev.pekoe.audio;

import dev.pekoe.internal.Internal;

/**
 * A request to play a sound.
 *
 * @param key the sound's path
 * @param volume 1 is as recorded
 * @param pitch the speed of playback: 2 is an octave up
 * @param pan from -1, the left, to 1
 * @param tick the tick that asked for it, or 0 for a note of music
 * @hidden
 */
@Internal("it carries a sound from the rules to the page and to Playtest")
public record SoundCue(String key, double volume, double pitch, double pan, int tick) {}
