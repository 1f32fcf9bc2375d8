package dev.typeathon.ui.contests;

import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.contests.ContestList;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.api.BodyLimit;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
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
@OpenTo(Audience.ORGANISERS)
class StewardRoutes {
    record Grantee(@Nullable String player) {}

    private final Steward steward;
    private final Contests contests;
    private final ReadModels models;
    private final Site site;

    StewardRoutes(Steward steward, Contests contests, ReadModels models, Site site) {
        this.steward = steward;
        this.contests = contests;
        this.models = models;
        this.site = site;
    }

    @PostMapping
    @BodyLimit(kilobytes = 128) // Room for the longest custom text, even with every character escaped.
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Create a contest: with \"closes\" a window of time, and without it a live race.")
    Overview create(@RequestBody ContestOrder order, Caller caller) {
        return contests.read(steward.create(order, caller), state -> Overview.of(state, caller, site));
    }

    @GetMapping
    @Operation(summary = "All contests, the latest first.")
    Paged<ContestList.Entry> list(
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset) {
        Paging paging = Paging.of(limit, offset);
        List<ContestList.Entry> all = models.readFresh(ContestList::latestFirst);
        return new Paged<>(paging.cut(all), all.size());
    }

    @PostMapping("/{code}/start")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Begin the countdown to a live race's next round.")
    void start(@PathVariable String code, Caller caller) {
        steward.startRound(code, caller);
    }

    @PostMapping("/{code}/stop")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End the round in play. Games that are still running are abandoned.")
    void stop(@PathVariable String code, Caller caller) {
        steward.stopRound(code, caller);
    }

    @PostMapping("/{code}/close")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End a contest for good. Games that are still running are abandoned.")
    void close(@PathVariable String code, Caller caller) {
        steward.close(code, caller);
    }

    @PostMapping("/{code}/grants")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Give a player, by name, one more attempt.")
    void grant(@PathVariable String code, @RequestBody Grantee grantee, Caller caller) {
        steward.grant(code, Objects.requireNonNullElse(grantee.player(), ""), caller);
    }
}
