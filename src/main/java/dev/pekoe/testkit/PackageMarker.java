package dev.pekoe.testkit;

/**
 * Lets the manual's one list of imports compile in a game as well as in its tests. Javac refuses to
 * import a package that has no class, and a game compiles without the test kit.
 */
final class PackageMarker {
  private PackageMarker() {}
}
