package dev.pekoe.tools.check;

import dev.pekoe.tools.check.flow.Activation;
import dev.pekoe.tools.check.flow.Body;
import dev.pekoe.tools.check.flow.Call;
import dev.pekoe.tools.check.flow.Heap;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Member;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.PointsToSet;
import dev.pekoe.tools.check.flow.Step;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Reports the operations that differ or are unproven, among those that can affect a run. */
final class ReachedCode {
  private static final Pattern HASHED =
      Pattern.compile("java/util/(concurrent/Concurrent|Identity|Weak)?Hash(Map|Set|table)");
  private static final Pattern WALKS = Pattern.compile("iterator|forEach|stream|toArray|toString");
  private static final Pattern COPIES = Pattern.compile("<init>|addAll|putAll|copyOf|join|min|max");
  private static final Pattern ORDER_FREE =
      Pattern.compile(
          ".*Stream.(sorted|count|(any|all|none)Match)|.*(Int|Long)Stream.(sum|min|max)");
  private static final Pattern CHANGES =
      Pattern.compile(
          "dev.pekoe.ecs.World.((de)?spawn\\w*|add(All)?|set(State)?|remove\\w*|emit|retract)\\(.*");

  private final Rules rules;
  private final HashOrder order;
  private final CallRules calls;
  private final Map<Body, Map<AbstractInsnNode, Finding>> scanned = new HashMap<>();

  ReachedCode(Rules rules) throws IOException {
    this.rules = rules;
    order = new HashOrder(rules.classes);
    calls = new CallRules(rules.classes, order, Proven.read());
  }

  Report report() {
    Set<String> differing = new LinkedHashSet<>();
    Set<String> unproven = new LinkedHashSet<>();
    for (Step step : rules.program.activations().stream().flatMap(Activation::steps).toList()) {
      Optional<Finding> finding =
          rules.slice().steps().contains(step) ? judge(step) : Optional.empty();
      if (finding.isPresent() && !rules.isExempt(step)) {
        (finding.get().differs() ? differing : unproven).add(describe(finding.get(), step));
      } else if (step.phase() == Phase.VIEW && !rules.isExempt(step)) {
        changeToWorld(step)
            .ifPresent(text -> differing.add(rules.ownStep(step).place() + ": " + text));
      }
    }
    return new Report(List.copyOf(differing), List.copyOf(unproven));
  }

  private String describe(Finding finding, Step step) {
    Step own = rules.ownStep(step);
    if (own.equals(step)) {
      return finding.at(step.place());
    }
    String entry =
        own.instruction() instanceof MethodInsnNode call
            ? Member.simple(call.owner) + "." + call.name.replace("<init>", "new")
            : Member.simple(step.body().type.name);
    return new Finding(
            finding.differs(),
            finding.operation() + ", which " + entry + " uses at " + step.place() + ",",
            finding.advice())
        .at(own.place());
  }

  /** The objects that reach a walk tell its order better than the declared types can. */
  private Optional<Finding> judge(Step step) {
    for (Call call : step.opaqueCalls()) {
      if (exposesHashOrder(call)) {
        return Optional.of(
            Finding.differing(
                "the order of a hash map or set",
                "Make it a LinkedHashMap, a LinkedHashSet or a TreeMap."));
      } else if (call.target()
          .fullName()
          .matches("dev.pekoe.assets.AssetManager.(size|isLoaded).*")) {
        return Optional.of(
            KnownDifferences.finding(
                call.target(), "It depends on what has loaded. Give the rules a constant."));
      }
    }
    return Optional.ofNullable(
            scanned.computeIfAbsent(step.body(), this::scan).get(step.instruction()))
        .filter(finding -> !finding.advice().equals(KnownDifferences.USE_ORDERED));
  }

  private Map<AbstractInsnNode, Finding> scan(Body body) {
    Map<AbstractInsnNode, Finding> findings = new HashMap<>();
    // Old libraries lack the frames that the scan takes its types from, which leaves them unknown.
    new MethodScan(calls, order, body.type, body.method).run(findings::put);
    return findings;
  }

  private boolean exposesHashOrder(Call call) {
    Member target = call.target();
    if (target.isVirtual() && WALKS.matcher(target.name()).matches()) {
      return isHashed(call.objects(0)) && !endsInAnyOrder(call.site().instruction());
    }
    boolean keepsOrder =
        target.isStatic()
            ? !target.owner().matches("java/util/(Set|Map|EnumSet)")
                && !target.descriptor().matches("\\(Ljava/util/Collection;\\).*Object;")
            : call.objects(0).objects().stream()
                .anyMatch(
                    object ->
                        !isHashed(object)
                            && !order.isSorted(object.type)
                            && !isSortedLater(object, call));
    return target.owner().startsWith("java/")
        && COPIES.matcher(target.name()).matches()
        && keepsOrder
        && IntStream.of(call.parameters()).anyMatch(i -> isHashed(call.objects(i)));
  }

  /** Whether a stream goes on to a step that gives the same result in any order. */
  private static boolean endsInAnyOrder(AbstractInsnNode stream) {
    return Stream.iterate(stream.getNext(), Objects::nonNull, AbstractInsnNode::getNext)
        .flatMap(
            next ->
                next instanceof MethodInsnNode call
                    ? Stream.of(call.owner + "." + call.name)
                    : Stream.empty())
        .filter(
            name -> !name.matches(".*Stream.(filter|map\\w*|distinct)|.*Objects.requireNonNull"))
        .limit(1)
        .anyMatch(ORDER_FREE.asMatchPredicate());
  }

  private static boolean isSortedLater(HeapObject list, Call copy) {
    return copy.site()
        .activation()
        .steps()
        .skip(copy.site().index())
        .flatMap(step -> step.opaqueCalls().stream())
        .anyMatch(
            call ->
                call.target().name().equals("sort") && call.objects(0).objects().contains(list));
  }

  private boolean isHashed(PointsToSet values) {
    return values.objects().stream().anyMatch(this::isHashed);
  }

  private boolean isHashed(HeapObject object) {
    List<String> lineage = rules.classes.lineage(object.base().type);
    return !object.type.endsWith("$Entry")
        && lineage.stream().anyMatch(HASHED.asMatchPredicate())
        && lineage.stream().noneMatch(type -> type.startsWith("java/util/Linked"));
  }

  private Optional<String> changeToWorld(Step step) {
    Heap heap = rules.program.heap;
    if (step.accesses().stream()
        .anyMatch(
            access -> access.isWrite() && heap.worldRandom.equals(access.location().holder))) {
      return Optional.of(
          "world.random() is used outside the rules, where no replay repeats it. Use an Rng of your"
              + " own.");
    }
    return step.opaqueCalls().stream()
        .filter(
            call ->
                CHANGES.matcher(call.target().fullName()).matches()
                    && call.objects(0).objects().contains(heap.world))
        .map(
            call ->
                "World."
                    + call.target().name()
                    + " is called outside the rules, where no replay repeats it. Move it into a"
                    + " system.")
        .findFirst();
  }
}
