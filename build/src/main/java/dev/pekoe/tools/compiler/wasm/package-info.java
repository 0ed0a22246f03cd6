/** Makes the WebAssembly module that TeaVM wrote smaller, without changing what it does. */
@NullMarked
package dev.pekoe.tools.compiler.wasm;

import org.jspecify.annotations.NullMarked;
