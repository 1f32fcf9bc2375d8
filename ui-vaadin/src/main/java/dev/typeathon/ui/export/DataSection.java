package dev.typeathon.ui.export;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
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
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Optional;
import org.springframework.core.annotation.Order;
import org.springframework.web.util.UriComponentsBuilder;

/** The tab of {@code /admin} for analysts: downloads, and the live stream. */
@SpringComponent
@Order(50)
class DataSection implements AdminSection {
    private static final int LONGEST_FILTER = 64;
    private static final List<Download> DOWNLOADS = List.of(
            new Download("games.csv", "Games (CSV)"),
            new Download("keys.csv", "Keys (CSV)"),
            new Download("answers.csv", "Quiz answers (CSV)"),
            new Download("events.jsonl", "Events (JSON)"));

    private record Download(String file, String label) {}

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
        Div links = Parts.box("stack");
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
                new Paragraph(
                        "The tables open in Excel, pandas and R. Times are in UTC. A text that was fetched and never typed is a game too: leave out the games whose column “played” is false."),
                Parts.row(since, player),
                links);
    }

    private List<Component> linksFor(String since, String player) {
        try {
            Selection.of(since, player, players);
        } catch (Refusal | BadQuery refusal) {
            return List.of(Parts.text("problem", String.valueOf(refusal.getMessage())));
        }
        // Two sets of links, because a tick would reach the links later than a quick click on one.
        return List.of(
                new H3("With names"),
                links(since, player, false),
                new H3("Pseudonymous"),
                Parts.text(
                        "muted",
                        "Ids stand for names. The texts, keys and mistakes of custom and private games are left out."),
                links(since, player, true));
    }

    private static Div links(String since, String player, boolean pseudonymous) {
        Div row = Parts.row();
        for (Download download : DOWNLOADS) {
            Anchor link = Parts.download(
                    UriComponentsBuilder.fromUriString("/api/export/{file}?since={since}&player={player}"
                                    + (pseudonymous ? "&pseudonymous=true" : ""))
                            .encode()
                            .build(download.file(), since, player)
                            .toString(),
                    download.label());
            if (pseudonymous) {
                link.setAriaLabel(download.label() + ", pseudonymous");
            }
            row.add(link);
        }
        return row;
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
                Parts.row(AdminParts.resendable(Parts.button("Publish everything again", () -> {
                    stream.republish();
                    outcome.setText("The whole log is being published again.");
                }))),
                outcome);
    }
}
