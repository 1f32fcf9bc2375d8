package dev.typeathon.ui.certificates;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.certificates.Certificate.StageResult;
import dev.typeathon.ui.contests.QrCode;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** One certificate, laid out for a page. */
final class CertificateSheet extends Div {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

    // Past these, the type is set smaller so that it fits.
    private static final int LONG_NAME = 40;
    private static final int MANY_STAGES = 8;

    CertificateSheet(String event, String holder, Certificate certificate, Site site) {
        var name = new H2(holder);
        name.setClassName("long", holder.length() > LONG_NAME);
        String team = certificate.team() == null ? "" : " · team " + certificate.team();
        Div sheet = Parts.box(
                "certificate",
                Parts.box(
                        "certificate-head",
                        Parts.text("certificate-kind", "Type-A-Thon certificate"),
                        Parts.text("certificate-event", event)),
                Parts.box(
                        "certificate-body",
                        name,
                        Parts.text(
                                "certificate-place",
                                Figures.ordinal(certificate.place()) + " place of " + certificate.of()),
                        Parts.text("certificate-score", certificate.score() + team)),
                Parts.box(
                        "certificate-foot",
                        Parts.text(
                                "certificate-date",
                                DAY.format(certificate.date().atZone(ZoneId.systemDefault()))),
                        results(certificate.stages()),
                        replay(certificate.replay(), site)));
        sheet.getElement().setAttribute("data-place", Integer.toString(certificate.place()));
        addClassName("certificate-frame");
        add(sheet);
    }

    private static Component results(List<StageResult> stages) {
        Div results = Parts.box("certificate-results");
        results.setClassName("many", stages.size() > MANY_STAGES);
        for (StageResult result : stages) {
            results.add(
                    new Span(result.stage()),
                    new Span(Figures.ordinal(result.place())),
                    new Span(result.score()),
                    new Span(Listed.count(result.points(), "points")));
        }
        return results;
    }

    /** The picture is in the page, so that none can be missing when it is printed. */
    private static Component replay(String path, Site site) {
        byte[] svg = QrCode.svg(site.url() + path).getBytes(StandardCharsets.UTF_8);
        Anchor link = Parts.link(path, "");
        link.add(
                new Image("data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg), "QR code"),
                new Span("Watch the replay"));
        return link;
    }
}
