package dev.typeathon.ui.status;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Locale;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** {@code /admin/status}: the server's figures. Its troubles also show on the first page. */
@Service
@Order(70)
final class StatusSection implements AdminSection {
    /** More than a full server stores in the moments that a healthy reader trails it. */
    private static final long FAR_BEHIND = 50_000;

    private final Vitals vitals;

    StatusSection(Vitals vitals) {
        this.vitals = vitals;
    }

    @Override
    public String title() {
        return "Status";
    }

    @Override
    public List<Task> tasks() {
        return List.of(
                new Task("See the server’s figures", "Games in play, the speed of the store, and what reads the log."));
    }

    @Override
    public List<String> warnings() {
        List<String> troubled = vitals.now().readers().stream()
                .filter(reader -> reader.fault() != null || reader.lag() == null || reader.lag() > FAR_BEHIND)
                .map(ReaderStatus::name)
                .toList();
        return troubled.isEmpty()
                ? List.of()
                : List.of("Part of the server is held up or far behind: %s.".formatted(String.join(", ", troubled)));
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
                Parts.row(AdminParts.resendable(Parts.button("Refresh", () -> draw(shown)))));
    }

    private static String whole(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static String millis(double millis) {
        return String.format(Locale.ROOT, "%.1f ms", millis);
    }
}
