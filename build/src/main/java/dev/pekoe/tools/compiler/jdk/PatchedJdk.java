package dev.pekoe.tools.compiler.jdk;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;

/**
 * The classes that TeaVM compiles, with each patch laid over its target. A patch is written as if
 * it were that class:
 *
 * <ul>
 *   <li>A method with a body replaces the target's, or is added. So is a field or a nested class.
 *   <li>A native method stands for the target's own, and {@code originalPut} for the {@code put}
 *       that was replaced.
 * </ul>
 *
 * <p>TeaVM compiles only what is reached, so a game carries only the patches that it uses.
 */
public final class PatchedJdk implements ClassHolderSource {
  private static final String ORIGINAL = "original";
  private static final String FIXED = "java.util.TemplateCollections$";
  private static final Map<Class<?>, String> TARGETS =
      Map.ofEntries(
          entry(PriorityQueuePatch.class, "java.util.PriorityQueue"),
          entry(MathPatch.class, "java.lang.Math"),
          entry(RandomPatch.class, "java.util.Random"),
          entry(SumPatch.class, "java.util.DoubleSummaryStatistics"),
          entry(CollectionPatches.DequeIterator.class, "java.util.ArrayDeque$1"),
          entry(CollectionPatches.AnySet.class, "java.util.AbstractSet"),
          entry(CollectionPatches.AnyEnum.class, "java.lang.Enum"),
          entry(StreamPatches.IntRanges.class, "java.util.stream.IntStream"),
          entry(StreamPatches.LongRanges.class, "java.util.stream.LongStream"),
          entry(CollectionPatches.FixedMap.class, FIXED + "NEtriesMap"),
          entry(ArrayListPatch.class, "java.util.ArrayList"),
          entry(ListPatches.Cursor.class, "java.util.AbstractList$TListIteratorImpl"),
          entry(ListPatches.Link.class, "java.util.LinkedList$Entry"),
          entry(ListPatches.LinkedCursor.class, "java.util.LinkedList$SequentialListIterator"),
          entry(TreePatches.WholeMap.class, "java.util.TreeMap"),
          entry(TreePatches.WholeSet.class, "java.util.TreeSet"),
          entry(TreePatches.Walk.class, "java.util.TreeMap$EntryIterator"),
          entry(TreeViewPatch.class, "java.util.TreeMap$MapView"),
          entry(StreamPatches.OfObjects.class, "java.util.stream.impl.SimpleStreamImpl"),
          entry(StreamPatches.OfInts.class, "java.util.stream.intimpl.SimpleIntStreamImpl"),
          entry(StreamPatches.OfLongs.class, "java.util.stream.longimpl.SimpleLongStreamImpl"),
          entry(
              StreamPatches.OfDoubles.class, "java.util.stream.doubleimpl.SimpleDoubleStreamImpl"),
          entry(StreamPatches.Joining.class, "java.util.stream.Collectors"),
          entry(TextPatches.Text.class, "java.lang.String"),
          entry(TextPatches.Builder.class, "java.lang.AbstractStringBuilder"),
          entry(TextPatches.Letter.class, "java.lang.Character"),
          entry(TextPatches.Splitter.class, "java.util.regex.Pattern"));

  private final ClassHolderSource originals;
  private final ClassHolderSource patches;

  /** Each class is changed as it is read, so it must be asked for only once. */
  public PatchedJdk(ResourceProvider classes, ReferenceCache references) {
    originals = new ClasspathClassHolderSource(classes, references, getClass().getClassLoader());
    patches = new ClasspathClassHolderSource(classes, references, new Names());
  }

  @Override
  public ClassHolder get(String name) {
    ClassHolder target = originals.get(name);
    ClassHolder patch = patches.get(name);
    if (target == null) {
      return patch;
    }
    if (patch != null) {
      layOver(target, patch);
    }
    if (name.startsWith(FIXED)) {
      keepHashesPositive(target);
    }
    return target;
  }

  private static void layOver(ClassHolder target, ClassHolder patch) {
    for (FieldHolder field : List.copyOf(patch.getFields())) {
      if (target.getField(field.getName()) == null) {
        patch.removeField(field);
        target.addField(field);
      }
    }
    for (MethodHolder method : List.copyOf(patch.getMethods())) {
      if (!method.hasModifier(ElementModifier.NATIVE) && !method.getName().equals("<init>")) {
        MethodHolder replaced = target.getMethod(method.getDescriptor());
        if (replaced != null) {
          target.removeMethod(replaced);
          target.addMethod(asOriginal(replaced));
        }
        patch.removeMethod(method);
        target.addMethod(method);
      }
    }
  }

  private static MethodHolder asOriginal(MethodHolder method) {
    String name = method.getName();
    MethodHolder original =
        new MethodHolder(
            new MethodDescriptor(
                ORIGINAL + Character.toUpperCase(name.charAt(0)) + name.substring(1),
                method.getDescriptor().getSignature()));
    original.getModifiers().addAll(method.getModifiers());
    original.setProgram(method.getProgram());
    method.setProgram(null);
    return original;
  }

  /** {@code Set.of} and {@code Map.of} find a slot by {@code Math.abs}, which can be negative. */
  private static void keepHashesPositive(ClassHolder type) {
    MethodReference abs = new MethodReference(Math.class, "abs", int.class, int.class);
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call && call.getMethod().equals(abs)) {
              call.setMethod(
                  new MethodReference(CollectionPatches.class, "positive", int.class, int.class));
            }
          }
        }
      }
    }
  }

  /** Gives a patch, and the classes nested in it, the names of its target. */
  private static final class Names implements SubstituteClassNameMapping {
    @Override
    public String originalToSubstitute(ClassReaderSource classes, String name) {
      return TARGETS.entrySet().stream()
          .filter(patch -> isOrIsIn(name, patch.getValue()))
          .map(patch -> patch.getKey().getName() + name.substring(patch.getValue().length()))
          .filter(patch -> classes.get(patch) != null)
          .findFirst()
          .orElse(null);
    }

    @Override
    public String substituteToOriginal(String name) {
      return TARGETS.entrySet().stream()
          .filter(patch -> isOrIsIn(name, patch.getKey().getName()))
          .map(patch -> patch.getValue() + name.substring(patch.getKey().getName().length()))
          .findFirst()
          .orElse(name);
    }

    private static boolean isOrIsIn(String name, String outer) {
      return name.equals(outer) || name.startsWith(outer + "$");
    }
  }
}
