package dev.typeathon.ui.games;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.command.fairplay.ReviewGame;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.games.Reviews.Dossier;
import dev.typeathon.ui.games.Reviews.Entry;
import org.springframework.util.StringUtils;

/** Beside a replay: why the game was flagged, what was decided, and for whoever may the means to decide. */
final class ReviewCard extends Section {

    private final transient Reviews reviews;

    ReviewCard(Reviews reviews, String game) {
        this.reviews = reviews;
        addClassNames("card", "review");
        show(reviews.dossier(Caller.current(), game));
    }

    static ListItem line(Finding finding) {
        return new ListItem(
                Parts.text("badge", StringUtils.capitalize(finding.check().replace('-', ' '))),
                new Span(finding.detail()));
    }

    private void show(Dossier dossier) {
        removeAll();
        setVisible(dossier.review() != ReviewStatus.CLEAR || !dossier.open().isEmpty());
        getElement().setAttribute("data-review", dossier.review().label());
        add(new H2("Fair play"), new Paragraph(sentence(dossier.review())));
        var history = new UnorderedList();
        history.addClassName("findings");
        dossier.findings().forEach(finding -> history.add(line(finding)));
        dossier.decisions().forEach(entry -> history.add(line(entry)));
        if (history.getChildren().findAny().isPresent()) {
            add(history);
        }
        if (!dossier.open().isEmpty()) {
            add(choices(dossier));
        }
    }

    private Component choices(Dossier dossier) {
        var reason = new TextField("Reason");
        reason.setPlaceholder("The player can read this");
        reason.setMaxLength(ReviewGame.LONGEST_REASON);
        reason.setValueChangeMode(ValueChangeMode.EAGER);
        Div row = Parts.box("verdicts", reason);
        for (Verdict verdict : dossier.open()) {
            NativeButton button = Parts.button(
                    StringUtils.capitalize(verdict.label()),
                    () -> show(reviews.decide(Caller.current(), dossier.game(), verdict, reason.getValue())));
            button.addClassName(verdict == Verdict.VOID ? "danger" : "primary");
            row.add(AdminParts.resendable(button));
        }
        return row;
    }

    private static ListItem line(Entry entry) {
        return new ListItem(
                Parts.text("badge", StringUtils.capitalize(entry.decision())),
                new Span(entry.reason()),
                Parts.text("muted", "by %s, %s".formatted(entry.author(), Moments.spell(entry.time()))));
    }

    private static String sentence(ReviewStatus status) {
        return switch (status) {
            case CLEAR -> "No check flagged this game.";
            case PENDING -> "This game awaits review. It stays out of averages, boards and standings until then.";
            case ACCEPTED -> "This game has been reviewed, and it stands.";
            case VOIDED -> "This game has been voided. It counts nowhere.";
        };
    }
}
