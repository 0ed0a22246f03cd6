package dev.pekoe.arcade.elevenses.editor;

/** The toolbars' icons, as SVG paths in a box of 24 by 24. */
final class Icons {
  static final String DRAW = "M2 20c3-4 5 2 9 0h11M9 15l1-4 8-8 3 3-8 8z";
  static final String SURFACE = "M2 12h6v9M22 12h-6v9M5 9c3-7 11-7 14 0M19 9l-4-1M19 9l1-4";
  static final String ADD = "M3 21l4-5 4 5zM2 18l20-5M14 3v7M10.5 6.5h7";
  static final String MOVE = "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3";
  static final String ZOOM_OUT = "M10 3a7 7 0 100 14 7 7 0 100-14M15 15l6 6M7 10h6";
  static final String ZOOM_IN = ZOOM_OUT + "M10 7v6";
  static final String TRACKS = "M3 5h6l2 3h10v11H3z";
  static final String DETAILS = "M3 4h18v16H3zM3 17l6-6 5 5 3-2 4 3M16 8h.1";
  static final String UNDO = "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4";
  static final String REDO = "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 000 11h4";
  static final String DRIVE = "M7 4l13 8-13 8z";
  static final String COPY = "M9 9h12v12H9zM15 5V3H3v12h2";
  static final String DELETE = "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14M10 11v6M14 11v6";
  static final String CURVE = "M2 18C7 18 7 6 12 6s5 12 10 12";
  static final String CORNER = "M2 18L14 6l8 12";

  private Icons() {}
}
