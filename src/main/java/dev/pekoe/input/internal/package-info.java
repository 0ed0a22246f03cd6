/** Input as whole numbers, and its byte form. It is not API, and may change in any release. */
@NullMarked
package dev.pekoe.input.internal;

import org.jspecify.annotations.NullMarked;
