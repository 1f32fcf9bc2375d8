package dev.typeathon.ui.profile;

import dev.typeathon.command.Refusal;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Careers;
import dev.typeathon.query.players.Profile;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.tournaments.Podiums;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.PerGame;
import java.util.List;
import org.springframework.stereotype.Component;

/** What the profile's page and its routes have in common. */
@Component
class Profiles {
    private final Careers careers;
    private final ReadModels models;
    private final PerGame<ProfileSection> sections;

    Profiles(Careers careers, ReadModels models, PerGame<ProfileSection> sections) {
        this.models = models;
        this.careers = careers;
        this.sections = sections;
    }

    Profile named(String name) {
        return careers.profile(name).orElseThrow(() -> Refusal.unknown("There is no player of that name."));
    }

    /** In the order of the kinds of game. */
    List<ProfileSection> sections() {
        return sections.all();
    }

    /** The latest first. */
    List<PodiumLine> podiums(Profile profile, Caller caller) {
        String player = profile.career().id();
        return models.read(documents -> Podiums.of(player, documents)).stream()
                .map(podium -> PodiumLine.of(podium, caller.organiser() || caller.is(player)))
                .toList();
    }

    Paged<PastGame> history(Profile profile, Paging paging) {
        Paged<Game<?>> page = careers.history(profile.career(), paging);
        return new Paged<>(
                page.rows().stream()
                        .map(game -> PastGame.of(game, sections.of(game.kind())))
                        .toList(),
                page.total());
    }
}
