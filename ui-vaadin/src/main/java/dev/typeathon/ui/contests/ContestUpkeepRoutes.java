package dev.typeathon.ui.contests;

import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.command.contests.ContestCopying;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.access.StartsGame;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Renaming, copying and cancelling a contest of any game, for whoever may run it. */
@RestController
@RequestMapping("/api/contests/{code}")
@OpenTo(Audience.MEMBERS)
class ContestUpkeepRoutes {
    record ContestName(@Nullable String name) {}

    private final ContestAdministration administration;
    private final ContestCopying copying;
    private final Contests contests;
    private final Hosts hosts;
    private final Site site;

    ContestUpkeepRoutes(
            ContestAdministration administration, ContestCopying copying, Contests contests, Hosts hosts, Site site) {
        this.administration = administration;
        this.copying = copying;
        this.contests = contests;
        this.hosts = hosts;
        this.site = site;
    }

    @PostMapping("/rename")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Give a contest another name.")
    void rename(@PathVariable String code, @RequestBody ContestName wanted, Caller caller) {
        administration.rename(hosts.idOf(code, caller), Objects.requireNonNullElse(wanted.name(), ""), caller.author());
    }

    @PostMapping("/copy")
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Create a contest with the same settings, a new code and no players.")
    Overview copy(
            @PathVariable String code, @RequestBody(required = false) @Nullable ContestName wanted, Caller caller) {
        String copy = copying.copyAs(
                hosts.idOf(code, caller), wanted == null ? null : wanted.name(), caller.author(), caller.organiser());
        return contests.read(copy, state -> Overview.of(state, caller, site));
    }

    @PostMapping("/cancel")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End a contest for good, without a result. Games that are still running are cut off.")
    void cancel(@PathVariable String code, Caller caller) {
        administration.cancel(hosts.idOf(code, caller), caller.author());
    }
}
