package dev.typeathon.ui.profile;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Careers;
import dev.typeathon.query.players.Profile;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** What the profile's page and its routes have in common. */
@Component
class Profiles {
    private final Careers careers;
    private final Map<GameKind, ProfileSection> sections = new EnumMap<>(GameKind.class);

    Profiles(Careers careers, List<ProfileSection> sections) {
        this.careers = careers;
        sections.forEach(section -> this.sections.put(section.kind(), section));
    }

    Profile named(String name) {
        return careers.profile(name).orElseThrow(() -> Refusal.unknown("There is no player of that name."));
    }

    /** In the order of the kinds of game. */
    Collection<ProfileSection> sections() {
        return sections.values();
    }

    Paged<PastGame> history(String name, Paging paging) {
        Paged<Game<?>> page = careers.history(named(name).career(), paging);
        return new Paged<>(
                page.rows().stream()
                        .map(game -> PastGame.of(game, Objects.requireNonNull(sections.get(game.kind()))))
                        .toList(),
                page.total());
    }
}
