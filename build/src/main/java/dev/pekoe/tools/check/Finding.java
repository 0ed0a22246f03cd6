package dev.pekoe.tools.check;

/** An operation that is known to differ between runtimes, or else is only unproven. */
record Finding(boolean differs, String operation, String advice) {
  static Finding differing(String operation, String advice) {
    return new Finding(true, operation, advice);
  }

  static Finding unproven(String operation, String advice) {
    return new Finding(false, operation, advice);
  }

  String at(String place) {
    String verdict = differs ? " differs between runtimes. " : " is unproven. ";
    return place + ": " + operation + verdict + advice;
  }
}
