package dev.pekoe.tools.compiler.wasm;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmArrayNewFixed;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;

/**
 * TeaVM gives each constant string a global. At the start it lists them all, and fills each from
 * the first data segment. This takes the list out, so that pruning drops the strings that no code
 * uses, and writes it again with the rest.
 */
final class StringPool {
  /** WebAssembly's limit on an array that lists its items. */
  private static final int LONGEST_LIST = 10_000;

  /** The names of classes that a compiler made up, which would tell a reader nothing. */
  private static final Pattern MADE_UP =
      Pattern.compile("(?s).*(\\$lambda\\$_\\d+_\\d+|merged\\.L\\d+|Columns\\$Description)");

  private final WasmModule module;

  /** Each string as the segment holds it: its length, and then its characters. */
  private final Map<WasmGlobal, byte[]> texts = new EntityMap<>();

  /** The calls that fill the strings in. Each follows its list. */
  private final List<WasmCall> fills = new ArrayList<>();

  StringPool(WasmModule module) {
    this.module = module;
    WasmFunction fill = Code.named(module, "teavm@initStrings");
    byte[] data = module.getSegments().get(0).getData();
    int at = 0;
    List<WasmInstruction> code = Code.top(Code.start(module).getBody());
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i) instanceof WasmCall call && call.getFunction() == fill) {
        WasmArrayNewFixed list = (WasmArrayNewFixed) call.getPrevious();
        for (WasmInstruction item : code.subList(i - 1 - list.getSize(), i - 1)) {
          int end = endOfText(data, at);
          texts.put(((WasmGetGlobal) item).getGlobal(), Arrays.copyOfRange(data, at, end));
          item.delete();
          at = end;
        }
        list.setSize(0);
        fills.add(call);
      }
    }
    if (at != data.length) {
      throw new LinkageError("TeaVM no longer writes its strings as it did");
    }
  }

  static boolean holds(WasmGlobal global) {
    return global.getName().startsWith("teavm@string<");
  }

  /** Gives all the made-up classes the name of the first. */
  void shareMadeUpNames() {
    List<WasmInstruction> naming = Code.top(Code.start(module).getBody());
    module.globals.forEach(global -> naming.addAll(Code.top(global.getInitialValue())));
    WasmGlobal first = null;
    for (WasmInstruction instruction : naming) {
      if (instruction instanceof WasmGetGlobal get && isMadeUp(get.getGlobal())) {
        first = first == null ? get.getGlobal() : first;
        get.setGlobal(first);
      }
    }
  }

  /** Call this once the globals are pruned and in order. */
  void write() {
    List<WasmGlobal> kept = module.globals.stream().filter(texts::containsKey).toList();
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (int i = 0; i < kept.size(); i++) {
      WasmArrayNewFixed list = (WasmArrayNewFixed) fills.get(i / LONGEST_LIST).getPrevious();
      list.insertPrevious(new WasmGetGlobal(kept.get(i)));
      list.setSize(list.getSize() + 1);
      data.writeBytes(texts.get(kept.get(i)));
    }
    module.getSegments().get(0).setData(data.toByteArray());
  }

  private boolean isMadeUp(WasmGlobal global) {
    byte[] text = texts.get(global);
    return text != null && MADE_UP.matcher(new String(text, StandardCharsets.ISO_8859_1)).matches();
  }

  /** The length counts characters, seven bits at a time. Each takes one to three bytes. */
  private static int endOfText(byte[] data, int start) {
    int at = start;
    int length = 0;
    for (int shift = 0, part = -1; part < 0; shift += 7) {
      part = data[at++];
      length |= (part & 0x7f) << shift;
    }
    for (int i = 0; i < length; i++) {
      at += data[at] >= 0 ? 1 : (data[at] & 0xe0) == 0xc0 ? 2 : 3;
    }
    return at;
  }
}
