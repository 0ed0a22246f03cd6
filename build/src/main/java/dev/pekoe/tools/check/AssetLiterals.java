package dev.pekoe.tools.check;

import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.assets.Sheet;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Classes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the string literals that are meant as the keys of assets, and name none. */
final class AssetLiterals {
  private static final Pattern WHOLE_KEY =
      Pattern.compile("assets/[^%{*\\n]*[^/]\\.[A-Za-z]\\w{1,7}(#[^%{]*)?");
  private static final Pattern KEY_TAKERS =
      Pattern.compile(
          "dev/pekoe/\\w+/(Sprite.<init>|AudioManager.play\\w*|Graphics.(image|backdrop)|TileMap.load\\w*"
              + "|GameInfo.picture|Song.(notes|beats|recorded)|PixelFont.<init>|Tileset.of)");

  private final Set<String> keys = new TreeSet<>();
  private final Set<String> sheets = new HashSet<>();

  AssetLiterals(Path folder, AssetFolder assets) throws IOException {
    AssetFile.named(folder, ".*").forEach(file -> keys.add(file.key()));
    keys.addAll(assets.files().keySet());
    for (Sheet sheet : assets.sheets()) {
      Stream.concat(
              sheet.frames().stream().map(Sheet.Frame::key),
              sheet.clips().stream().map(Sheet.Sequence::key))
          .filter(key -> !key.contains(AssetFile.TILE))
          .forEach(
              key -> {
                keys.add(key);
                sheets.add(fileOf(key));
              });
    }
  }

  List<String> find(Classes classes) {
    Set<String> lines = new LinkedHashSet<>();
    for (ClassNode type : classes.own()) {
      for (MethodNode method : type.methods) {
        if (Stream.of(method.instructions.toArray())
            .anyMatch(step -> textOf(step).filter(text -> !exists(text)).isPresent())) {
          find(new Body(type, method), lines);
        }
      }
    }
    return List.copyOf(lines);
  }

  private void find(Body body, Set<String> lines) {
    for (int user = 0; user < body.size(); user++) {
      String call = body.at(user) instanceof MethodInsnNode it ? it.owner + "." + it.name : "";
      // Such a literal is a part or a pattern of a key, or asks whether there is one.
      if (body.at(user) instanceof InvokeDynamicInsnNode
          || body.at(user) instanceof VarInsnNode
          || call.matches("java/lang/String.*|.*/AssetManager.isLoaded|java/io/Print.*")) {
        continue;
      }
      int keyOperand = body.at(user).getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
      for (int operand = 0; operand < body.operandCount(user); operand++) {
        boolean isKey = operand == keyOperand && KEY_TAKERS.matcher(call).matches();
        for (int origin : body.origins(user, operand)) {
          String text = origin < body.size() ? textOf(body.at(origin)).orElse("") : "";
          if (!text.isEmpty()
              && (isKey ? !exists(text) : WHOLE_KEY.matcher(text).matches() && !startsAKey(text))) {
            String nearest = Spelling.nearest(text, List.copyOf(keys));
            lines.add(
                body.place(origin)
                    + ": there is no "
                    + text
                    + "."
                    + (nearest == null ? "" : " Did you mean " + nearest + "?"));
          }
        }
      }
    }
  }

  /** What follows the # of a map is a level or a tile, which loading it checks. */
  private boolean exists(String key) {
    return keys.contains(key) || (keys.contains(fileOf(key)) && !sheets.contains(fileOf(key)));
  }

  private boolean startsAKey(String text) {
    return exists(text)
        || (text.contains("#") && keys.stream().anyMatch(key -> key.startsWith(text)));
  }

  private static String fileOf(String key) {
    int mark = key.indexOf('#', key.indexOf('.'));
    return mark < 0 ? key : key.substring(0, mark);
  }

  private static Optional<String> textOf(AbstractInsnNode instruction) {
    return instruction instanceof LdcInsnNode load && load.cst instanceof String text
        ? Optional.of(text)
        : Optional.empty();
  }
}
