package dev.pekoe.maps.internal;

/** Reads a project's map files. Only the JVM has one, in the tools. */
public interface MapSource {
  /** The packed form of the map file with a key. Throws if there is none, or it is broken. */
  String packed(String key);
}
