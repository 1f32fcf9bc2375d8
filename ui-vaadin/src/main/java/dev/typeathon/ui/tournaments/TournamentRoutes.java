package dev.typeathon.ui.tournaments;

import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.tournaments.TournamentEntry;
import dev.typeathon.query.tournaments.TournamentState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.contests.QrCode;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A tournament, for whoever has its code. */
@RestController
@RequestMapping("/api/tournaments/{code}")
@OpenTo(Audience.EVERYONE)
class TournamentRoutes {
    record TeamChoice(@Nullable String team) {}

    private final Tournaments tournaments;
    private final TournamentEntry entry;
    private final Classes classes;
    private final Site site;

    TournamentRoutes(Tournaments tournaments, TournamentEntry entry, Classes classes, Site site) {
        this.classes = classes;
        this.tournaments = tournaments;
        this.entry = entry;
        this.site = site;
    }

    @GetMapping
    @Operation(summary = "A tournament's stages and phase, and the caller's part in it.")
    TournamentOverview overview(@PathVariable String code, Caller caller) {
        return tournaments.read(code, state -> TournamentOverview.of(state, caller, site));
    }

    @GetMapping("/qr.svg")
    @Operation(summary = "The tournament's link as a QR code.")
    ResponseEntity<String> qrCode(@PathVariable String code) {
        String url = site.url() + Tournaments.pathOf(tournaments.glance(code, TournamentState::code));
        return QrCode.reply(url);
    }

    @PostMapping("/join")
    @OpenTo(Audience.PLAYERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Join a tournament, perhaps with a team. Joining again can only change the team.")
    void join(@PathVariable String code, @RequestBody(required = false) @Nullable TeamChoice choice, Caller caller) {
        String player = caller.actor().id();
        entry.join(tournaments.idOf(code), player, choice == null ? null : choice.team(), classes.ofPupil(player));
    }
}
