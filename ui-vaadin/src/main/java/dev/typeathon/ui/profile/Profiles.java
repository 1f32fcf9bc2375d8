package dev.typeathon.ui.profile;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Careers;
import dev.typeathon.query.players.Profile;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.tournaments.Podiums;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.KeptPupils;
import dev.typeathon.ui.frame.PerGame;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** What the profile's page and its routes have in common. */
@Component
class Profiles {
    private static final String NO_SUCH_PLAYER = "There is no player of that name.";

    private final Careers careers;
    private final Classes classes;
    private final ReadModels models;
    private final KeptPupils kept;
    private final PerGame<ProfileSection> sections;

    Profiles(Careers careers, ReadModels models, PerGame<ProfileSection> sections, KeptPupils kept, Classes classes) {
        this.classes = classes;
        this.kept = kept;
        this.models = models;
        this.careers = careers;
        this.sections = sections;
    }

    /** A pupil who is kept from the caller is refused as an unknown name is, so that names cannot be tried out. */
    Profile named(String name, Caller caller) {
        Set<String> withheld = kept.from(caller);
        return careers.profile(name)
                .filter(profile -> !withheld.contains(profile.career().id()))
                .orElseThrow(
                        () -> Refusal.unknown(NO_SUCH_PLAYER)
                                .onPage(
                                        KeptPupils.isLoggedIn(caller)
                                                ? NO_SUCH_PLAYER
                                                : NO_SUCH_PLAYER
                                                        + " Some profiles are shown only to those who log in with a password."));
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

    Paged<PastGame> history(Profile profile, Paging paging, Caller caller) {
        Paged<Game<?>> page = careers.history(profile.career(), paging);
        return new Paged<>(page.rows().stream().map(game -> row(game, caller)).toList(), page.total());
    }

    private PastGame row(Game<?> game, Caller caller) {
        PastGame row = PastGame.of(game, sections.of(game.kind()));
        String assignment = row.assignment();
        return assignment == null || caller.is(game.player()) || marks(caller, assignment)
                ? row
                : PastGame.withheld(game);
    }

    private boolean marks(Caller caller, String assignment) {
        return caller.organiser()
                || caller.asStaff()
                        .flatMap(staff ->
                                classes.find(Assignment.classOf(assignment)).filter(staff::runs))
                        .isPresent();
    }
}
