package dev.typeathon.infra.architecture;

import static dev.typeathon.infra.architecture.ArchitectureRule.A_VIEW_OR_ROUTE_MAKES_ONE_CALL_THAT_WRITES;
import static dev.typeathon.infra.architecture.ArchitectureRule.OF_AXON_A_REACTION_KNOWS_ONLY_THE_ANNOTATIONS_OF_EVENT_HANDLERS;
import static dev.typeathon.infra.architecture.ArchitectureRule.OF_A_FEATURE_ONLY_AGGREGATES_AND_REACTIONS_KNOW_AXON;
import static dev.typeathon.infra.architecture.ArchitectureRule.ONLY_A_FORWARDER_USES_A_FORWARDER;
import static dev.typeathon.infra.architecture.ArchitectureRule.PACKAGES_FORM_NO_CYCLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles small programs, to show that each rule can fail, and what it lets pass. */
class ArchitectureRuleTest {
    private static final String REACTION = "abstract class Faulty implements dev.typeathon.command.Reaction { %s }";
    private static final String USE_CASE = """
            public class UseCase {
                dev.typeathon.command.Commands commands;
                public void run() { step(); step(); }
                void step() { commands.send(null); }
            }""";
    private static final String VIEW = """
            class Faulty {
                dev.typeathon.command.Commands commands;
                dev.typeathon.command.a.UseCase useCase;
                void send() { commands.send(null); }
                void click() { %s }
            }""";
    private static final Pattern CLASS_NAME = Pattern.compile("class (\\w+)");

    /** @param where its package, below {@code dev.typeathon} */
    private record Source(String where, String code) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aFaultIsNamedBy(ArchitectureRule rule) throws IOException {
        assertThat(rule.violationsIn(compile(breachOf(rule))))
                .singleElement()
                .asString()
                .contains("Faulty");
    }

    private static List<Source> breachOf(ArchitectureRule rule) {
        return switch (rule) {
            case EACH_MODULE_USES_ONLY_THOSE_BENEATH_IT ->
                List.of(
                        new Source("query.a", "class Faulty { dev.typeathon.command.a.Other other; }"),
                        new Source("command.a", "public class Other {}"));
            case PACKAGES_FORM_NO_CYCLE -> cycleThrough("public class Faulty");
            case ONLY_A_FORWARDER_USES_A_FORWARDER -> forwarderAnd("class Faulty { void use() { Old.run(); } }");
            case A_GAME_IS_KNOWN_ONLY_TO_ITS_REGISTRIES_AND_TO_CONTESTS ->
                holding("command.games", "dev.typeathon.events.bomb.Deck");
            case NEITHER_SIDE_KNOWS_SPRING_OR_VAADIN -> holding("query.a", "org.springframework.core.Ordered");
            case OF_A_FEATURE_ONLY_AGGREGATES_AND_REACTIONS_KNOW_AXON ->
                holding("command.a", "org.axonframework.eventhandling.EventHandler");
            case OF_AXON_A_REACTION_KNOWS_ONLY_THE_ANNOTATIONS_OF_EVENT_HANDLERS ->
                reactionWith("org.axonframework.eventhandling.EventBus bus;");
            case VIEWS_AND_ROUTES_TOUCH_NO_STORE -> holding("ui.a", "javax.sql.DataSource");
            case A_VIEW_OR_ROUTE_MAKES_ONE_CALL_THAT_WRITES -> viewThatDoes("useCase.run(); send();");
            case ONLY_THE_WIRING_READS_THE_MACHINES_CLOCK ->
                List.of(new Source("ui.a", "class Faulty { Object now = java.time.Instant.now(); }"));
            case A_RECORD_DOES_NOT_PRINT_ITS_SECRET ->
                List.of(new Source("ui.a", "class Faulty { record Login(String password) {} }"));
            case EVERY_PACKAGE_IS_CHECKED_FOR_NULLS -> holding("ui.a", "String");
        };
    }

    @Test
    void aForwarderMayPointBack() throws IOException {
        assertThat(PACKAGES_FORM_NO_CYCLE.violationsIn(compile(cycleThrough("@Deprecated public class Faulty"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Faulty extends Old { @Deprecated Faulty() {} }",
                "class Faulty { java.util.List<Old.Inner> field; }",
                "class Faulty { Object type = Old.class; }",
                "class Faulty { Runnable task = Old::run; }",
                "class Faulty { @Deprecated void old() {} void use() { old(); } }"
            })
    void anyUseOfAForwarderIsFound(String user) throws IOException {
        assertThat(ONLY_A_FORWARDER_USES_A_FORWARDER.violationsIn(compile(forwarderAnd(user))))
                .hasSize(1);
    }

    @Test
    void aDeprecatedMethodMayUseAForwarder() throws IOException {
        JavaClasses sample = compile(forwarderAnd("class Kept { @Deprecated void use(Old old) { Old.run(); } }"));

        assertThat(ONLY_A_FORWARDER_USES_A_FORWARDER.violationsIn(sample)).isEmpty();
    }

    @Test
    void aReactionMayHaveEventHandlers() throws IOException {
        JavaClasses sample = compile(reactionWith("""
                @org.axonframework.eventhandling.EventHandler
                void on(Object event, @org.axonframework.messaging.annotation.SourceId String stream) {}"""));

        assertThat(OF_A_FEATURE_ONLY_AGGREGATES_AND_REACTIONS_KNOW_AXON.violationsIn(sample))
                .isEmpty();
        assertThat(OF_AXON_A_REACTION_KNOWS_ONLY_THE_ANNOTATIONS_OF_EVENT_HANDLERS.violationsIn(sample))
                .isEmpty();
    }

    @Test
    void aUseCaseMaySendSeveralCommands() throws IOException {
        assertThat(A_VIEW_OR_ROUTE_MAKES_ONE_CALL_THAT_WRITES.violationsIn(compile(viewThatDoes("useCase.run();"))))
                .isEmpty();
    }

    private static List<Source> holding(String where, String type) {
        return List.of(new Source(where, "class Faulty { %s field; }".formatted(type)));
    }

    private static List<Source> cycleThrough(String declaration) {
        return List.of(
                new Source("ui.a", declaration + " { dev.typeathon.ui.a.b.Other other; }"),
                new Source("ui.a.b", "public class Other { dev.typeathon.ui.a.Faulty back; }"));
    }

    private static List<Source> forwarderAnd(String user) {
        return List.of(
                new Source("ui.a", "@Deprecated class Old { static class Inner {} static void run() {} }"),
                new Source("ui.a", user));
    }

    private static List<Source> reactionWith(String members) {
        return List.of(new Source("command.a", REACTION.formatted(members)));
    }

    private static List<Source> viewThatDoes(String statements) {
        return List.of(new Source("command.a", USE_CASE), new Source("ui.a", VIEW.formatted(statements)));
    }

    private JavaClasses compile(List<Source> sources) throws IOException {
        var arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (Source source : sources) {
            String name = CLASS_NAME
                    .matcher(source.code())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            String text = "package dev.typeathon.%s; %s".formatted(source.where(), source.code());
            arguments.add(
                    Files.writeString(folder.resolve(name + ".java"), text).toString());
        }
        var messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as("%s", messages).isZero();
        return new ClassFileImporter().importPath(folder);
    }
}
