package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /contests/{code}/replay}: a quiz, question by question. The other games are replayed on the projector. */
@Route(value = "contests/:code/replay", layout = Frame.class)
@PageTitle("Replay · Type-A-Thon")
@OpenTo(Audience.EVERYONE)
public final class QuizReplayView extends Div implements BeforeEnterObserver {
    @Tag("quiz-replay")
    @JsModule("context://js/quiz/replay-page.js")
    @StyleSheet("context://css/quiz.css")
    static final class QuizReplay extends Component {
        QuizReplay(String code) {
            getElement().setAttribute("data-code", code);
        }
    }

    private final transient Contests contests;

    QuizReplayView(Contests contests) {
        this.contests = contests;
        addClassName("page");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        Terms terms = contests.glance(entry.getRouteParameters().get("code").orElse(""), ContestState::setup);
        if (terms.game() != GameKind.TRIVIA) {
            entry.forwardTo(ProjectorView.class, entry.getRouteParameters());
            return;
        }
        var standings = new Anchor(Contests.pathOf(terms.code()), "Standings");
        standings.setRouterIgnore(true);
        removeAll();
        add(
                Parts.box("row spread", new H1(contests.glance(terms.code(), ContestState::name)), standings),
                new QuizReplay(terms.code()));
    }
}
