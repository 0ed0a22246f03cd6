package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.DrawState;

/** How what is drawn combines with what is under it. Set one with {@link Graphics#blend}. */
public enum Blend {
  /** Covers it. */
  NORMAL(DrawState.NORMAL),
  /** Adds its light, as fire and lasers do. */
  ADD(DrawState.ADD),
  /** Darkens it, as a shadow or coloured glass does. White changes nothing. */
  MULTIPLY("multiply"),
  /** Lightens it, more gently than {@link #ADD}. Black changes nothing. */
  SCREEN("screen"),
  /** Multiplies its dark parts, and screens its light ones. */
  OVERLAY("overlay"),
  /** A gentler {@link #OVERLAY}. */
  SOFT_LIGHT("soft-light"),
  /** Keeps the darker of the two, in each of red, green and blue. */
  DARKEN("darken"),
  /** Keeps the lighter of the two. */
  LIGHTEN("lighten"),
  /** Takes the darker from the lighter. White gives a negative. */
  DIFFERENCE("difference"),
  /** Gives it this colour, and keeps its brightness. Grey drains the colour from a scene. */
  COLOR("color"),
  /** In a picture, makes a clear hole. The screen itself has nothing behind it to show. */
  ERASE("destination-out"),
  /** In a picture, draws only where something is drawn already. */
  ATOP("source-atop");

  /** The canvas's name for it. */
  final String operation;

  Blend(String operation) {
    this.operation = operation;
  }
}
