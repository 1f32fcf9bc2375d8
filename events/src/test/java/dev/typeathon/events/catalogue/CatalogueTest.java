package dev.typeathon.events.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the schemas, the frozen samples and the reference to the event records. With {@code -Dregenerate} it first
 * writes the schemas, the reference and any sample that is missing; a sample that exists is never rewritten.
 */
class CatalogueTest {
    private static final String HINT = "run: mvn -pl events test -Dregenerate";
    private static final String MARKER =
            "<!-- The rest is written from the schemas: mvn -pl events test -Dregenerate -->\n";
    private static final Path SCHEMAS = Path.of("src/main/resources/schemas");
    private static final Path SAMPLES = Path.of("src/test/resources/samples");
    private static final Path REFERENCE = Path.of("../docs/events.md");
    private static final Pattern SAMPLE_NAME = Pattern.compile("typeathon\\.(.+)\\.v(\\d+)\\.json");
    private static final ObjectMapper JSON = EventJson.newMapper();

    private static SchemaWriter schemas;

    @BeforeAll
    static void regenerateIfAsked() throws IOException {
        schemas = new SchemaWriter(new Javadoc(Path.of("src/main/java")));
        if (!Boolean.getBoolean("regenerate")) {
            return;
        }
        for (EventType type : EventCatalogue.all()) {
            JsonNode schema = schemas.schemaOf(type);
            Files.writeString(SCHEMAS.resolve(fileOf(type)), pretty(schema));
            if (!Files.exists(SAMPLES.resolve(fileOf(type)))) {
                Files.writeString(SAMPLES.resolve(fileOf(type)), SampleWriter.sampleOf(schema) + "\n");
            }
        }
        Files.writeString(REFERENCE, reference());
    }

    static Stream<String> types() {
        return EventCatalogue.all().stream().map(EventType::name);
    }

    static List<String> samples() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void aSchemaSaysWhatItsRecordDoes(String name) throws IOException {
        EventType type = EventCatalogue.named(name).orElseThrow();

        assertThat(SCHEMAS.resolve(fileOf(type)))
                .as(HINT)
                .content(StandardCharsets.UTF_8)
                .isEqualTo(pretty(schemas.schemaOf(type)));
    }

    @ParameterizedTest
    @MethodSource("types")
    void aFrozenSampleFitsItsSchemaAndIsWrittenBackUnchanged(String name) throws IOException {
        EventType type = EventCatalogue.named(name).orElseThrow();
        assertThat(SAMPLES.resolve(fileOf(type))).as(HINT).exists();
        String frozen = Files.readString(SAMPLES.resolve(fileOf(type)));

        String written = EventJson.write(EventReader.read(name, type.revision(), frozen));

        assertThat(JSON.readTree(written))
                .as("a changed shape needs a new revision and an upcaster")
                .isEqualTo(JSON.readTree(frozen));
        assertThat(compiled(type).validate(JSON.readTree(frozen))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void whatAnyReleaseHasStoredCanStillBeRead(String sample) throws IOException {
        Matcher name = SAMPLE_NAME.matcher(sample);
        assertThat(name.matches()).isTrue();

        DomainEvent event = EventReader.read(
                name.group(1), Integer.parseInt(name.group(2)), Files.readString(SAMPLES.resolve(sample)));

        assertThat(EventType.of(event).name()).isEqualTo(name.group(1));
    }

    @Test
    void aSchemaRefusesAMissingAWrongAndAnUnknownField() throws IOException {
        EventType type = EventCatalogue.named("typing.key-pressed").orElseThrow();
        var key = (ObjectNode) JSON.readTree(SAMPLES.resolve(fileOf(type)).toFile());
        key.put("outcome", "nearly").put("finger", 2).remove("millis");

        assertThat(compiled(type).validate(key)).hasSize(3);
    }

    @Test
    void theReferenceSaysWhatTheSchemasDo() throws IOException {
        assertThat(REFERENCE).as(HINT).content(StandardCharsets.UTF_8).isEqualTo(reference());
    }

    private static String reference() throws IOException {
        String page = Files.readString(REFERENCE);
        assertThat(page).contains(MARKER);
        return page.substring(0, page.indexOf(MARKER))
                + MARKER
                + ReferenceWriter.referenceOf(EventCatalogue.all().stream()
                        .<JsonNode>map(schemas::schemaOf)
                        .toList());
    }

    private static Schema compiled(EventType type) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schemas.schemaOf(type));
    }

    private static String fileOf(EventType type) {
        return Envelope.typeOf(type) + ".json";
    }

    private static String pretty(JsonNode json) throws IOException {
        var printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return JSON.writer(printer).writeValueAsString(json) + "\n";
    }
}
