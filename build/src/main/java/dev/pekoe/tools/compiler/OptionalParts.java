package dev.pekoe.tools.compiler;

import dev.pekoe.app.Game;
import dev.pekoe.collision.internal.broadphase.PairFilter;
import dev.pekoe.ecs.Relations;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.graphics.SpriteStyle;
import dev.pekoe.input.internal.KeyAdvice;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.tools.project.Project;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.inspector.InspectorFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.DependencyType;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.AnnotationReader;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.TeaVM;

/**
 * Has a released build hold only what the game's own calls reach. TeaVM would compile more in two
 * ways: every provider that a service lists, and each method of a final class that any call names,
 * though no instance is ever made. So an analysis runs with no class final, and with each {@link
 * InstalledBy} provider unlisted until its class is reached. The builds get what that found.
 */
final class OptionalParts {
  private static final List<Class<?>> SERVICES =
      List.of(
          Schema.class,
          PageFeature.class,
          InspectorFactory.class,
          KeyAdvice.class,
          SpriteStyle.class,
          PairFilter.class,
          Relations.Provider.class);

  /** Where TeaVM's analysis collects every provider. */
  private static final String LOAD_SERVICES = "loadServices";

  private final Map<String, List<String>> providersByTrigger = new HashMap<>();
  private final Set<String> optional = new HashSet<>();
  private final Set<String> unlisted = new HashSet<>();
  private final Set<String> made = new HashSet<>();
  private final boolean editsByName;

  OptionalParts(ResourceProvider resources, ClassReaderSource classes, Project project) {
    editsByName = project.inspector() || project.consoleEdits();
    Map<String, Boolean> settings =
        Map.of(
            InstalledBy.InspectorSetting.class.getName(),
            project.inspector(),
            InstalledBy.ConsoleEditsSetting.class.getName(),
            editsByName);
    for (Class<?> service : SERVICES) {
      for (String provider : ServiceLists.providersOf(service, resources)) {
        ClassReader type = classes.get(provider);
        AnnotationReader mark =
            type == null ? null : type.getAnnotations().get(InstalledBy.class.getName());
        ValueType trigger = mark == null ? null : mark.getValue("value").getJavaClass();
        if (trigger instanceof ValueType.Object named
            && !settings.getOrDefault(named.getClassName(), false)) {
          providersByTrigger
              .computeIfAbsent(named.getClassName(), key -> new ArrayList<>())
              .add(provider);
          // No code makes or names a marker, so only the analysis can tell if it applies.
          if (!named.getClassName().startsWith(InstalledBy.class.getName())) {
            optional.add(provider);
          }
          unlisted.add(provider);
        }
      }
    }
  }

  /** Whether the console or the inspector can give an entity any component that the build lists. */
  boolean editsByName() {
    return editsByName;
  }

  /** The class path, without the providers that nothing has called for. */
  ResourceProvider classPath(ResourceProvider whole) {
    return new ServiceLists(whole, Set.copyOf(unlisted));
  }

  /** Takes {@code final} off the engine's classes that are not known to be made. */
  ClassHolderTransformer openingUnmade() {
    Set<String> closed = Set.copyOf(made);
    return (type, context) -> {
      if (type.getName().startsWith("dev.pekoe.") && !closed.contains(type.getName())) {
        type.getModifiers().remove(ElementModifier.FINAL);
      }
    };
  }

  /** Has an analysis take in each provider as it is called for. */
  void watch(TeaVM analysis) {
    analysis.add(this::markTriggers);
    analysis.add(new Linker());
  }

  /** Notes which classes a finished analysis has found to be made. */
  void learnFrom(DependencyInfo analysis) {
    for (MethodReference method : analysis.getReachableMethods()) {
      if (method.getName().equals("<init>") && analysis.getMethod(method).isUsed()) {
        made.add(method.getClassName());
      }
    }
  }

  /** The providers that a class installs. */
  List<String> installedBy(String trigger) {
    return providersByTrigger.getOrDefault(trigger, List.of());
  }

  /** Whether a provider is needed only while some code makes or names its class. */
  boolean isOptional(String provider) {
    return optional.contains(provider);
  }

  /** Unlists the providers that only dead code called for. */
  void keepOnly(Predicate<String> stillMade) {
    optional.stream().filter(stillMade.negate()).forEach(unlisted::add);
  }

  /** Names the providers in their class's constructors, and beside each literal of that class. */
  private void markTriggers(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (!method.hasProgram()) {
        continue;
      }
      for (BasicBlock block : method.getProgram().getBasicBlocks()) {
        if (block.getIndex() == 0 && method.getName().equals("<init>")) {
          nameProviders(type.getName(), block.getFirstInstruction());
        }
        if (block.getIndex() == 0 && overridesCheckpoint(method.getReference())) {
          nameProviders(InstalledBy.SavedRuns.class.getName(), block.getFirstInstruction());
        }
        for (Instruction instruction : block) {
          if (instruction instanceof ClassConstantInstruction literal
              && literal.getConstant() instanceof ValueType.Object named) {
            nameProviders(named.getClassName(), instruction);
          }
        }
      }
    }
  }

  private static boolean overridesCheckpoint(MethodReference method) {
    return method.getDescriptor().equals(new MethodDescriptor("checkpoint", World.class, Map.class))
        && !method.getClassName().equals(Game.class.getName());
  }

  private void nameProviders(String trigger, Instruction before) {
    for (String provider : installedBy(trigger)) {
      InitClassInstruction naming = new InitClassInstruction();
      naming.setClassName(provider);
      before.insertPrevious(naming);
    }
  }

  /** Does for a provider, once it is named, what TeaVM does for a listed one. */
  private final class Linker extends AbstractDependencyListener {
    private final List<DependencyType> providers = new ArrayList<>();
    private final List<MethodDependency> loaders = new ArrayList<>();

    @Override
    public void classReached(DependencyAgent agent, String name) {
      if (unlisted.remove(name)) {
        DependencyType provider = agent.getType(ValueType.object(name));
        agent
            .linkMethod(new MethodReference(name, "<init>", ValueType.VOID))
            .propagate(0, provider)
            .use();
        providers.add(provider);
        offer();
      }
    }

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency method) {
      if (method.getReference().getClassName().equals(ServiceLoader.class.getName())
          && method.getReference().getName().equals(LOAD_SERVICES)) {
        loaders.add(method);
        offer();
      }
    }

    private void offer() {
      for (MethodDependency loader : loaders) {
        List.copyOf(providers).forEach(loader.getResult().getArrayItem()::propagate);
      }
    }
  }
}
