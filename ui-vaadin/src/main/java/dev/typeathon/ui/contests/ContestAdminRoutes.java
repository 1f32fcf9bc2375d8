package dev.typeathon.ui.contests;

import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.contests.ContestList;
import dev.typeathon.query.contests.Room;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.api.BodyLimit;
import io.swagger.v3.oas.annotations.Operation;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

/** Making and running contests. */
@RestController
@RequestMapping("/api/contests")
@OpenTo(Audience.STAFF)
class ContestAdminRoutes {
    record Grantee(@Nullable String player) {}

    /** @param counts true unless given */
    record LateDecision(@Nullable String reason, @Nullable Boolean counts) {}

    private final ContestAdministration administration;
    private final Contests contests;
    private final Hosts hosts;
    private final ReadModels models;
    private final Site site;
    private final Clock clock;

    ContestAdminRoutes(
            ContestAdministration administration,
            Contests contests,
            Hosts hosts,
            ReadModels models,
            Site site,
            Clock clock) {
        this.administration = administration;
        this.contests = contests;
        this.hosts = hosts;
        this.models = models;
        this.site = site;
        this.clock = clock;
    }

    @PostMapping
    @BodyLimit(kilobytes = 128) // Room for the longest custom text, even with every character escaped.
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Create a contest: with \"closes\" a window of time, and without it a live race.")
    Overview create(@RequestBody ContestOrder order, Caller caller) {
        String code = administration.hold(order.plan(clock.instant()), caller.staff());
        return contests.read(code, state -> Overview.of(state, caller, site));
    }

    @GetMapping
    @Operation(summary = "All contests but the races among friends, the latest first. A teacher gets their own.")
    Paged<ContestList.Entry> list(
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(limit, offset);
        List<ContestList.Entry> all = HeldContests.of(caller.staff(), models);
        return new Paged<>(paging.cut(all), all.size());
    }

    @PostMapping("/{code}/start")
    @OpenTo(Audience.MEMBERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Begin the countdown to a live race's next round.")
    void start(@PathVariable String code, Caller caller) {
        administration.startRound(hosts.idOf(code, caller), caller.author());
    }

    @PostMapping("/{code}/stop")
    @OpenTo(Audience.MEMBERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End the latest round, or the one named. Ending it again changes nothing.")
    void stop(@PathVariable String code, @RequestParam(required = false) @Nullable Integer round, Caller caller) {
        administration.stopRound(hosts.idOf(code, caller), round, caller.author());
    }

    @PostMapping("/{code}/close")
    @OpenTo(Audience.MEMBERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End a contest for good. Games that are still running are cut off.")
    void close(@PathVariable String code, Caller caller) {
        administration.close(hosts.idOf(code, caller), caller.author());
    }

    @PostMapping("/{code}/grants")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Give a player, by name, one more attempt.")
    void grant(@PathVariable String code, @RequestBody Grantee grantee, Caller caller) {
        administration.grant(
                hosts.idOfHeld(code, caller), Objects.requireNonNullElse(grantee.player(), ""), caller.author());
    }

    @PostMapping("/{code}/late/{game}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Let a late result count or, with \"counts\": false, leave it out.")
    void decideLateResult(
            @PathVariable String code, @PathVariable String game, @RequestBody LateDecision decision, Caller caller) {
        administration.decideLateResult(
                hosts.idOfHeld(code, caller),
                game,
                Objects.requireNonNullElse(decision.counts(), true),
                Objects.requireNonNullElse(decision.reason(), ""),
                caller.author());
    }

    @DeleteMapping("/{code}/players/{name}")
    @OpenTo(Audience.MEMBERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a player from a contest. They cannot join it again.")
    void remove(@PathVariable String code, @PathVariable String name, Caller caller) {
        String contest = hosts.idOf(code, caller);
        Map<String, String> guests =
                contests.read(code, state -> state.room().map(Room::guests).orElse(Map.of()));
        administration.remove(contest, name, guests, caller.author());
    }
}
