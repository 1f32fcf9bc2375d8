package dev.typeathon.ui.export;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.events.catalogue.EventSchemas;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** The events' JSON Schemas. */
@RestController
@OpenTo(Audience.EVERYONE)
class SchemaRoutes {
    private static final String ROUTE = "/api/schemas/";
    private static final MediaType SCHEMA = MediaType.valueOf("application/schema+json");

    record Listing(List<Entry> schemas) {}

    record Entry(String type, String about, String url) {}

    @GetMapping({"/api/schemas", ROUTE})
    Listing list() {
        return new Listing(EventCatalogue.all().stream()
                .map(type -> new Entry(Envelope.typeOf(type), type.about(), ROUTE + Envelope.typeOf(type) + ".json"))
                .toList());
    }

    @GetMapping(ROUTE + "{type}")
    ResponseEntity<byte[]> schema(@PathVariable String type) {
        String schema = EventSchemas.of(type.replaceFirst("\\.json$", ""))
                .orElseThrow(() -> Refusal.unknown("There is no such event type. %s lists them.".formatted(ROUTE)));
        return ResponseEntity.ok().contentType(SCHEMA).body(schema.getBytes(StandardCharsets.UTF_8));
    }
}
