package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Takes out what an organiser writes freely in a tournament. Stages and teams get their numbers for names. */
final class TournamentRedaction implements Redaction {
    @Override
    public Optional<DomainEvent> redact(LoggedEvent logged) {
        return Optional.of(logged.event() instanceof Created terms ? withoutTexts(terms) : logged.event());
    }

    private static Created withoutTexts(Created terms) {
        List<Stage> stages = IntStream.range(0, terms.stages().size())
                .mapToObj(index -> withoutTexts(terms.stages().get(index), index + 1, terms.teams()))
                .toList();
        return new Created(
                terms.code(),
                terms.code(),
                numbered(terms.teams(), terms.teams()),
                terms.nicknames(),
                terms.hideTable(),
                stages,
                terms.author());
    }

    private static Stage withoutTexts(Stage stage, int number, List<String> teams) {
        Admit admit = stage.admit();
        return new Stage(
                "Stage " + number,
                stage.format().withText(null),
                admit == null || admit.teams() == null ? admit : Admit.ofTeams(numbered(admit.teams(), teams)));
    }

    private static List<String> numbered(List<String> some, List<String> teams) {
        return some.stream().map(team -> "Team " + (teams.indexOf(team) + 1)).toList();
    }
}
