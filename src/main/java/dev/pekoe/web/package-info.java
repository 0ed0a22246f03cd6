/**
 * The browser: canvas, sound, keyboard, menus, console and inspector. A game needs only {@link
 * dev.pekoe.web.Launcher}.
 */
@NullMarked
package dev.pekoe.web;

import org.jspecify.annotations.NullMarked;
