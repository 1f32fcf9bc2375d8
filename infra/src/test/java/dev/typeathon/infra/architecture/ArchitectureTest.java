package dev.typeathon.infra.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(place -> !place.contains("/test-classes/") && !place.contains("/test/"))
            .importPackages("dev.typeathon");

    @ParameterizedTest
    @EnumSource
    void theProgramKeeps(ArchitectureRule rule) {
        rule.check(PROGRAM);
    }
}
