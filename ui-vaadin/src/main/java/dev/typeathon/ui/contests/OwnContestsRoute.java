package dev.typeathon.ui.contests;

import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.contests.OwnContests.OwnContest;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What {@code /contests} lists, for a script. */
@RestController
@OpenTo(Audience.GUESTS)
class OwnContestsRoute {
    private final OwnContests own;

    OwnContestsRoute(OwnContests own) {
        this.own = own;
    }

    @GetMapping("/api/me/contests")
    @Operation(summary = "The contests, races and tournaments that the caller is in, those without a result first.")
    Paged<OwnContest> list(
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(limit, offset);
        List<OwnContest> all = own.of(caller.actor());
        return new Paged<>(paging.cut(all), all.size());
    }
}
