package dev.typeathon.ui.export;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.Refusal;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.export.EventStream;
import dev.typeathon.query.export.PlayerDirectory;
import dev.typeathon.query.export.Selection;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Optional;
import org.springframework.web.util.UriComponentsBuilder;

/** The tab of {@code /admin} for analysts: downloads, and the live stream. */
@SpringComponent
class DataSection implements AdminSection {
    private static final int LONGEST_FILTER = 64;

    private final PlayerDirectory players;
    private final EventStream stream;

    DataSection(PlayerDirectory players, EventStream stream) {
        this.players = players;
        this.stream = stream;
    }

    @Override
    public String title() {
        return "Data";
    }

    @Override
    public Component content() {
        return Parts.box("columns", downloads(), liveStream());
    }

    private Section downloads() {
        var since = new TextField("Since", "YYYY-MM-DD");
        var player = new TextField("Player", "Everyone");
        Div links = Parts.row();
        links.getElement().setAttribute("aria-live", "polite");
        Runnable offer = () -> {
            links.removeAll();
            links.add(linksFor(since.getValue(), player.getValue()));
        };
        for (TextField filter : List.of(since, player)) {
            filter.setMaxLength(LONGEST_FILTER);
            filter.setValueChangeMode(ValueChangeMode.LAZY);
            filter.addValueChangeListener(changed -> offer.run());
        }
        offer.run();
        return Parts.card(
                "Downloads",
                new Paragraph("The tables open in Excel, pandas and R. Times are in UTC."),
                Parts.row(since, player),
                links);
    }

    private List<Component> linksFor(String since, String player) {
        try {
            Selection.of(since, player, players);
        } catch (Refusal | BadQuery refusal) {
            return List.of(Parts.text("problem", String.valueOf(refusal.getMessage())));
        }
        return List.of(
                link("games.csv", "Games (CSV)", since, player),
                link("keys.csv", "Keys (CSV)", since, player),
                link("events.jsonl", "Events (JSON)", since, player));
    }

    private static Anchor link(String file, String label, String since, String player) {
        return Parts.download(
                UriComponentsBuilder.fromUriString("/api/export/{file}?since={since}&player={player}")
                        .encode()
                        .build(file, since, player)
                        .toString(),
                label);
    }

    private Section liveStream() {
        Optional<String> servers = stream.servers();
        if (servers.isEmpty()) {
            return Parts.card(
                    "Live stream", Parts.empty("Nothing is published", "This server runs with --kafka-port 0."));
        }
        var outcome = new Paragraph();
        outcome.getElement().setAttribute("role", "status");
        return Parts.card(
                "Live stream",
                new Paragraph(
                        "Every event goes to the Kafka topic %s, at %s.".formatted(stream.topic(), servers.get())),
                new Paragraph(
                        "Kafka keeps events for a while only. To give a new consumer the whole history, publish it"
                                + " again; those already reading get every event a second time."),
                Parts.row(Parts.button("Publish everything again", () -> {
                    stream.republish();
                    outcome.setText("The whole log is being published again.");
                })),
                outcome);
    }
}
