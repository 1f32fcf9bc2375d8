package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.RaceHosting;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.contests.Room.EarlierRace;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.access.StartsGame;
import dev.typeathon.ui.api.BodyLimit;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What a race among friends has beyond the routes of any contest. */
@RestController
@RequestMapping("/api")
@OpenTo(Audience.MEMBERS)
class RaceRoutes {
    private final RaceHosting races;
    private final Contests contests;
    private final Hosts hosts;
    private final Site site;

    RaceRoutes(RaceHosting races, Contests contests, Hosts hosts, Site site) {
        this.races = races;
        this.contests = contests;
        this.hosts = hosts;
        this.site = site;
    }

    @PostMapping("/races")
    @StartsGame
    @OpenTo(Audience.PLAYERS)
    @BodyLimit(kilobytes = 128) // Room for the longest custom text, even with every character escaped.
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Open a live typing race, which the caller hosts and has joined.")
    Overview open(@RequestBody ContestOrder order, Caller caller) {
        if (order.opens() != null || order.closes() != null) {
            throw new Refusal("A race among friends is live, so it takes neither \"opens\" nor \"closes\".");
        }
        String code = races.open(order.name(), order.format(), caller.actor().id());
        return contests.read(code, state -> Overview.of(state, caller, site));
    }

    @PostMapping("/contests/{code}/rematch")
    @StartsGame
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Take everyone back to the lobby, with a new text. Sending it again there changes nothing.")
    void rematch(@PathVariable String code, Caller caller) {
        races.rematch(hosts.idOf(code, caller), caller.author());
    }

    @PostMapping("/contests/{code}/ghosts")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Fill the empty lanes with ghosts of stored games.")
    void fillWithGhosts(@PathVariable String code, Caller caller) {
        races.fillWithGhosts(hosts.idOf(code, caller));
    }

    @DeleteMapping("/contests/{code}/ghosts")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Send the ghosts away.")
    void sendGhostsAway(@PathVariable String code, Caller caller) {
        races.sendGhostsAway(hosts.idOf(code, caller));
    }

    @GetMapping("/contests/{code}/earlier-races")
    @OpenTo(Audience.EVERYONE)
    @Operation(summary = "The places of each race before the latest rematch, the latest first.")
    Paged<EarlierRace> earlierRaces(
            @PathVariable String code,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset) {
        Paging paging = Paging.of(limit, offset);
        List<EarlierRace> all = contests.read(
                code,
                state -> state.room()
                        .orElseThrow(() -> Refusal.unknown("This contest is not a race among friends."))
                        .earlierRaces());
        return new Paged<>(paging.cut(all), all.size());
    }
}
