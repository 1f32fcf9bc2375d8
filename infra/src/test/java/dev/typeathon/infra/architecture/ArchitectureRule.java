package dev.typeathon.infra.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.conditions.ArchConditions.have;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.typeathon.infra.architecture.UseNoForwarder.FORWARDERS;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.GameKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** The rules of the code's structure. */
enum ArchitectureRule {
    EACH_MODULE_USES_ONLY_THOSE_BENEATH_IT(layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .withOptionalLayers(true)
            .layer("events")
            .definedBy("dev.typeathon.events..")
            .layer("command")
            .definedBy("dev.typeathon.command..")
            .layer("query")
            .definedBy("dev.typeathon.query..")
            .layer("ui")
            .definedBy("dev.typeathon.ui..")
            .layer("infra")
            .definedBy("dev.typeathon.infra..")
            .whereLayer("infra")
            .mayNotBeAccessedByAnyLayer()
            .whereLayer("ui")
            .mayOnlyBeAccessedByLayers("infra")
            .whereLayer("command")
            .mayOnlyBeAccessedByLayers("ui", "infra")
            .whereLayer("query")
            .mayOnlyBeAccessedByLayers("ui", "infra")),

    PACKAGES_FORM_NO_CYCLE(slices().matching("dev.typeathon.(**)")
            .should()
            .beFreeOfCycles()
            .ignoreDependency(FORWARDERS, alwaysTrue())),

    ONLY_A_FORWARDER_USES_A_FORWARDER(classes().that(not(FORWARDERS)).should(new UseNoForwarder())),

    A_GAME_IS_KNOWN_ONLY_TO_ITS_REGISTRIES_AND_TO_CONTESTS(CompositeArchRule.of(Arrays.stream(GameKind.values())
            .map(ArchitectureRule::keepsToItsPackages)
            .toList())),

    NEITHER_SIDE_KNOWS_SPRING_OR_VAADIN(noClasses()
            .that()
            .resideInAnyPackage("dev.typeathon.events..", "dev.typeathon.command..", "dev.typeathon.query..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.springframework..", "com.vaadin..")),

    OF_A_FEATURE_ONLY_AGGREGATES_AND_REACTIONS_KNOW_AXON(noClasses()
            .that()
            .resideInAnyPackage(
                    "dev.typeathon.events..",
                    "dev.typeathon.command.*..",
                    "dev.typeathon.query..",
                    "dev.typeathon.ui..")
            .and()
            .resideOutsideOfPackage("dev.typeathon.command.catalogue")
            .and(not(assignableTo(StreamAggregate.class).or(assignableTo(Reaction.class))))
            .should()
            .dependOnClassesThat()
            .resideInAPackage("org.axonframework..")),

    OF_AXON_A_REACTION_KNOWS_ONLY_THE_ANNOTATIONS_OF_EVENT_HANDLERS(noClasses()
            .that()
            .resideInAPackage("dev.typeathon.command..")
            .and()
            .areAssignableTo(Reaction.class)
            .should()
            .dependOnClassesThat(resideInAPackage("org.axonframework..")
                    .and(not(resideInAnyPackage(
                                    "org.axonframework.eventhandling", "org.axonframework.messaging.annotation")
                            .and(JavaClass.Predicates.ANNOTATIONS))))),

    VIEWS_AND_ROUTES_TOUCH_NO_STORE(noClasses()
            .that()
            .resideInAPackage("dev.typeathon.ui..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("com.mongodb..", "org.bson..", "javax.sql..")),

    A_VIEW_OR_ROUTE_MAKES_ONE_CALL_THAT_WRITES(codeUnits()
            .that()
            .areDeclaredInClassesThat(resideInAPackage("dev.typeathon.ui..").and(not(FORWARDERS)))
            .should(new WriteInOneCall())),

    /** The benchmarks and the backup command run outside a node. */
    ONLY_THE_WIRING_READS_THE_MACHINES_CLOCK(noClasses()
            .that()
            .resideOutsideOfPackages(
                    "dev.typeathon.infra.node", "dev.typeathon.infra.bench", "dev.typeathon.infra.backup")
            .should()
            .accessTargetWhere(describe("the machine's clock is read", ArchitectureRule::readsTheMachinesClock))),

    A_RECORD_DOES_NOT_PRINT_ITS_SECRET(classes()
            .that(describe("are records with a secret", ArchitectureRule::holdsASecret))
            .should(have(describe("a toString of their own", ArchitectureRule::writesItsOwnText)))),

    EVERY_PACKAGE_IS_CHECKED_FOR_NULLS(classes()
            .should(be(describe(
                    "in a @NullMarked package", type -> type.getPackage().isAnnotatedWith(NullMarked.class)))));

    @SuppressWarnings("ImmutableEnumChecker") // ArchUnit's rules never change, but do not say so.
    private final ArchRule rule;

    ArchitectureRule(ArchRule rule) {
        this.rule = rule;
    }

    void check(JavaClasses classes) {
        rule.check(classes);
    }

    /** A sample need not have a class of every kind that the rule speaks of. */
    List<String> violationsIn(JavaClasses sample) {
        return rule.allowEmptyShould(true).evaluate(sample).getFailureReport().getDetails();
    }

    private static boolean readsTheMachinesClock(JavaAccess<?> access) {
        // Bucket4j reads it unless it is given another source of time.
        if (access.getTarget().getFullName().equals("io.github.bucket4j.Bucket.builder()")) {
            return access.getOrigin().getMethodCallsFromSelf().stream()
                    .noneMatch(call -> call.getName().matches("with(Nanosecond|CustomTime)Precision"));
        }
        return access.getTarget()
                .getFullName()
                .matches("java\\.time\\.\\w+\\.(now\\((java\\.time\\.ZoneId)?\\)|system(UTC|DefaultZone)?\\(.*)"
                        + "|java\\.lang\\.System\\.currentTimeMillis\\(\\)|java\\.util\\.Date\\.<init>\\(\\)");
    }

    private static boolean holdsASecret(JavaClass type) {
        return type.isRecord()
                && type.getFields().stream()
                        .anyMatch(field -> !field.getModifiers().contains(JavaModifier.STATIC)
                                && field.getRawType().isEquivalentTo(String.class)
                                && field.getName()
                                        .matches("(?i).*(password|token|secret|signingKey|databaseUrl|mongoUri)"));
    }

    /** The one that the compiler writes is final. */
    private static boolean writesItsOwnText(JavaClass type) {
        return !type.getMethod("toString").getModifiers().contains(JavaModifier.FINAL);
    }

    /** Infra wires and measures everything, so it may know any game. */
    private static ArchRule keepsToItsPackages(GameKind game) {
        String own = "dev.typeathon.*." + game.label();
        return noClasses()
                .that()
                .resideOutsideOfPackages(
                        own, "..catalogue", "..registry", "..contests", "..classes", "dev.typeathon.infra..")
                .and(not(FORWARDERS))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own);
    }
}
