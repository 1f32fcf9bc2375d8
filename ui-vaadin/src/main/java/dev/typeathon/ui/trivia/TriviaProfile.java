package dev.typeathon.ui.trivia;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Profile;
import dev.typeathon.query.trivia.BestBalance;
import dev.typeathon.query.trivia.PlayedQuiz;
import dev.typeathon.query.trivia.TriviaTally;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.profile.ProfileSection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Trivia's part of a profile. */
final class TriviaProfile implements ProfileSection {
    private record Figures(@Nullable Long best, int games) {}

    @Override
    public GameKind kind() {
        return GameKind.TRIVIA;
    }

    @Override
    public Map<String, Object> figures(Profile profile) {
        TriviaTally tally = profile.tally(TriviaTally.class);
        BestBalance best = tally.best();
        return Map.of("trivia", new Figures(best == null ? null : best.balance(), tally.games()));
    }

    @Override
    public List<Component> cards(Profile profile) {
        TriviaTally tally = profile.tally(TriviaTally.class);
        if (tally.games() == 0) {
            return List.of();
        }
        Div figures = Parts.row(Parts.figure(Chips.figure(tally.games()), tally.games() == 1 ? "game" : "games"));
        Section card = Parts.card("Trivia", figures);
        BestBalance best = tally.best();
        if (best != null) {
            figures.addComponentAsFirst(Parts.figure(Chips.figure(best.balance()), "best balance"));
            Anchor replay = Parts.link("/games/" + best.game(), "Watch the best game, on " + best.pack());
            replay.getStyle().set("overflow-wrap", "anywhere");
            card.add(replay);
        }
        return List.of(card);
    }

    @Override
    public Summary summary(Game<?> game) {
        var quiz = (PlayedQuiz) game.detail();
        String balances = quiz.result().balances().stream().map(Chips::figure).collect(Collectors.joining(" to "));
        return new Summary(
                (quiz.alone() ? "Trivia, " : "Trivia for two, ") + quiz.pack(), balances + " chips", quiz.ranked());
    }
}
