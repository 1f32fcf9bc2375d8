package dev.typeathon.ui.profile;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.query.tournaments.Podium;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Parts;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A place among the best three, as a profile lists it.
 *
 * @param kind {@code tournament} or {@code contest}
 * @param stageOf the tournament's name, if the contest was a stage
 * @param code only for the player and organisers, since it opens everyone's results
 */
record PodiumLine(
        String kind,
        String name,
        @Nullable String stageOf,
        int place,
        Instant at,
        @Nullable String code) {
    static PodiumLine of(Podium podium, boolean withCode) {
        return new PodiumLine(
                podium.tournament() ? "tournament" : "contest",
                podium.name(),
                podium.stageOf(),
                podium.place(),
                podium.at(),
                withCode ? podium.code() : null);
    }

    Component row() {
        Span medal = Parts.text("medal medal-" + place, Figures.ordinal(place));
        String about = (stageOf == null ? "A " + kind : "A stage of " + stageOf) + " · " + Moments.spell(at);
        return Parts.box(
                "podium-line",
                medal,
                code == null ? new Span(name) : Parts.link("/%ss/%s".formatted(kind, code), name),
                Parts.text("muted", about));
    }
}
