/** What a browser keeps: settings, best tens and unfinished runs. */
@NullMarked
package dev.pekoe.app.internal.shell.saves;

import org.jspecify.annotations.NullMarked;
