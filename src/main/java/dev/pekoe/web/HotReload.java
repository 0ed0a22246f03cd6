package dev.pekoe.web;

final class HotReload {
  private HotReload() {}

  static void install(Shell shell) {}

  static void log(RuntimeException failure) {}
}
