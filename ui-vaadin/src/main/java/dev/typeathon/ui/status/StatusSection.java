package dev.typeathon.ui.status;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.Locale;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** The first tab of {@code /admin}. */
@Service
@Order(Ordered.HIGHEST_PRECEDENCE)
final class StatusSection implements AdminSection {
    private final Vitals vitals;

    StatusSection(Vitals vitals) {
        this.vitals = vitals;
    }

    @Override
    public String title() {
        return "Status";
    }

    @Override
    public Component content() {
        Div shown = Parts.box("stack");
        draw(shown);
        return shown;
    }

    private void draw(Div shown) {
        Vitals.Status status = vitals.now();
        var readers = new Listed("Readers of the log", "Reader", "Events behind", "State");
        for (ReaderStatus reader : status.readers()) {
            readers.row(
                    new Text(reader.name()),
                    new Text(reader.lag() == null ? "unknown" : whole(reader.lag())),
                    reader.fault() == null ? new Text("working") : Parts.text("problem", "held up: " + reader.fault()));
        }
        shown.removeAll();
        shown.add(
                Parts.card(
                        "This server",
                        Parts.box(
                                "row spread",
                                Parts.figure(whole(status.gamesInPlay()), "games in play"),
                                Parts.figure(whole(status.position()), "position of the log"),
                                Parts.figure(whole(status.appended()), "since it started"),
                                Parts.figure(millis(status.commitMillis()), "mean commit"),
                                Parts.figure(millis(status.slowestCommitMillis()), "slowest lately"))),
                Parts.card("Readers", readers),
                Parts.row(Parts.button("Refresh", () -> draw(shown))));
    }

    private static String whole(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static String millis(double millis) {
        return String.format(Locale.ROOT, "%.1f ms", millis);
    }
}
