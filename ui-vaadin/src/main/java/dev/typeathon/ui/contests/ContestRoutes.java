package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestEntry;
import dev.typeathon.command.contests.ContestEntry.Seat;
import dev.typeathon.command.players.Account;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.Paging;
import dev.typeathon.query.contests.Race;
import dev.typeathon.query.contests.Rivals;
import dev.typeathon.query.contests.Room;
import dev.typeathon.query.contests.RunningOrder;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.access.StartsGame;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A contest, for whoever has its code. */
@RestController
@RequestMapping("/api/contests/{code}")
@OpenTo(Audience.EVERYONE)
class ContestRoutes {
    /** @param nickname a guest's */
    record Joining(@Nullable String nickname) {}

    private final Contests contests;
    private final ContestEntry entry;
    private final Site site;

    ContestRoutes(Contests contests, ContestEntry entry, Site site) {
        this.contests = contests;
        this.entry = entry;
        this.site = site;
    }

    @GetMapping
    @Operation(summary = "A contest's terms and phase, and what the caller can do in it now.")
    Overview overview(@PathVariable String code, Caller caller) {
        return contests.read(code, state -> Overview.of(state, caller, site));
    }

    @GetMapping("/screen")
    @Operation(summary = "What a projector shows: who has joined, the leaders' lanes, or the podium.")
    Screen screen(@PathVariable String code, @RequestParam(required = false) @Nullable Integer limit, Caller caller) {
        Paging paging = Paging.of(limit, null);
        return contests.glance(code, state -> Screen.of(state, Overview.of(state, caller, site), paging));
    }

    @GetMapping("/rivals")
    @OpenTo(Audience.GUESTS)
    @Operation(summary = "The caller's lane in the round in play, and the four nearest to it.")
    Rivals rivals(@PathVariable String code, Caller caller) {
        RunningOrder order = contests.runningOrder(code);
        return order.around(order.guestName(caller::is)
                .or(() -> caller.account().map(Account::name))
                .orElse(""));
    }

    @GetMapping("/rounds/{round}")
    @Operation(summary = "Every lane of a round, second by second; once the contest is over, or to whoever holds it.")
    Race round(@PathVariable String code, @PathVariable int round, Caller caller) {
        return contests.read(code, state -> {
            if (state.setup().game() != GameKind.TYPING) {
                throw Refusal.unknown("Only a typing contest has lanes.");
            }
            if (!caller.holds(state) && !state.phase().over()) {
                throw Refusal.forbidden("A race can be replayed once its contest is over.");
            }
            if (round < state.room().map(Room::firstRound).orElse(1) || round > state.rounds()) {
                throw Refusal.unknown("This contest has no round %d.".formatted(round));
            }
            return state.race(round, true);
        });
    }

    @GetMapping("/qr.svg")
    @Operation(summary = "The contest's link as a QR code.")
    ResponseEntity<String> qrCode(@PathVariable String code, Caller caller) {
        String url =
                contests.glance(code, state -> Overview.of(state, caller, site).url());
        return QrCode.reply(url);
    }

    @PostMapping("/join")
    @OpenTo(Audience.GUESTS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Join a contest; a guest can join a race among friends. Joining again changes nothing.")
    void join(@PathVariable String code, @RequestBody(required = false) @Nullable Joining joining, Caller caller) {
        entry.join(contests.idOf(code), playerIn(code, caller), joining == null ? null : joining.nickname());
    }

    /** {@code curl -d ''} calls its empty body a form, which a route that reads JSON would refuse. */
    @PostMapping(path = "/join", consumes = "!application/json")
    @OpenTo(Audience.GUESTS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Hidden
    void joinWithoutJson(@PathVariable String code, Caller caller) {
        join(code, null, caller);
    }

    @PostMapping("/attempts")
    @StartsGame
    @OpenTo(Audience.GUESTS)
    @ApiResponse(responseCode = "201", description = "The next attempt has begun, and is used.")
    @ApiResponse(responseCode = "200", description = "An attempt is under way already.")
    @Operation(summary = "Begin an attempt. The reply names its game, which holds the text and takes the keys.")
    ResponseEntity<Seat> begin(@PathVariable String code, Caller caller) {
        Seat seat = entry.begin(contests.idOf(code), playerIn(code, caller));
        return ResponseEntity.status(seat.begun() ? HttpStatus.CREATED : HttpStatus.OK)
                .body(seat);
    }

    private String playerIn(String code, Caller caller) {
        return contests.glance(code, state -> {
            if (state.room().isEmpty() && caller.account().isEmpty()) {
                throw Audience.PLAYERS.refusalOf(caller, site).orElseThrow();
            }
            return Contests.playerIn(state, caller).orElse(caller.actor().id());
        });
    }
}
