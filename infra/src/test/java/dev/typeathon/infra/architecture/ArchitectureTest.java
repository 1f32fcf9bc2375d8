package dev.typeathon.infra;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.typeathon.command.StreamAggregate;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(place -> !place.contains("/test-classes/") && !place.contains("/test/"))
            .importPackages("dev.typeathon");

    @Test
    void eachModuleUsesOnlyThoseBeneathIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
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
                .mayOnlyBeAccessedByLayers("ui", "infra")
                .check(PROGRAM);
    }

    @Test
    void neitherSideKnowsSpringOrVaadin() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.typeathon.events..", "dev.typeathon.command..", "dev.typeathon.query..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "com.vaadin..")
                .check(PROGRAM);
    }

    @Test
    void ofAFeatureOnlyItsAggregateKnowsAxon() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.typeathon.events..",
                        "dev.typeathon.command.*..",
                        "dev.typeathon.query..",
                        "dev.typeathon.ui..")
                .and(not(assignableTo(StreamAggregate.class)))
                .and()
                .resideOutsideOfPackage("dev.typeathon.command.catalogue")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.axonframework..")
                .check(PROGRAM);
    }

    @Test
    void viewsAndRoutesTouchNoStore() {
        noClasses()
                .that()
                .resideInAPackage("dev.typeathon.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.mongodb..", "org.bson..", "javax.sql..")
                .check(PROGRAM);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(PROGRAM.stream()
                        .map(type -> type.getPackage())
                        .filter(found -> !found.isAnnotatedWith(NullMarked.class))
                        .map(found -> found.getName()))
                .isEmpty();
    }
}
