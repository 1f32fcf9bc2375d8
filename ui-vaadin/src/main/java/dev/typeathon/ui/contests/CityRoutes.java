package dev.typeathon.ui.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.contests.City;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The cities of a bomb round. Nothing here tells of its codes. */
@RestController
@RequestMapping("/api/contests/{code}/cities")
@OpenTo(Audience.EVERYONE)
class CityRoutes {
    private static final int RIVALS_EACH_WAY = 1;

    /**
     * @param clock the milliseconds since the signal, while the round is played
     * @param total how many cities the round has
     * @param standing how many of them stand
     * @param first the place of the first that is listed
     * @param cities in the order of their places
     */
    record Cities(int round, @Nullable Long clock, int total, long standing, int first, List<City> cities) {
        static Cities of(ContestState state, int round, List<City> all, int from, int to) {
            return new Cities(
                    round,
                    state.clock().filter(clock -> round == state.round()).orElse(null),
                    all.size(),
                    all.stream().filter(City::standing).count(),
                    from + 1,
                    List.copyOf(all.subList(from, to)));
        }
    }

    /** @param place the caller's, if they have a city */
    record Neighbours(
            @JsonUnwrapped Cities cities, @Nullable Integer place) {}

    private final Contests contests;

    CityRoutes(Contests contests) {
        this.contests = contests;
    }

    @GetMapping
    @Operation(summary = "Every city of a bomb contest's latest round, the leader first.")
    Cities cities(@PathVariable String code) {
        return contests.glance(code, state -> {
            List<City> all = citiesOf(state, state.round(), false);
            return Cities.of(state, state.round(), all, 0, all.size());
        });
    }

    @GetMapping("/near")
    @OpenTo(Audience.PLAYERS)
    @Operation(summary = "The caller's place in the latest round, with the cities just ahead and just behind.")
    Neighbours near(@PathVariable String code, Caller caller) {
        String name = caller.account().map(Account::name).orElse("");
        return contests.glance(code, state -> {
            List<City> all = citiesOf(state, state.round(), false);
            int own = all.stream().map(City::name).toList().indexOf(name);
            int from = Math.max(own - RIVALS_EACH_WAY, 0);
            int to = own < 0 ? 0 : Math.min(own + RIVALS_EACH_WAY + 1, all.size());
            return new Neighbours(Cities.of(state, state.round(), all, from, to), own < 0 ? null : own + 1);
        });
    }

    @GetMapping("/rounds/{round}")
    @Operation(summary = "Every city of a round, bomb by bomb; once the contest is over, or to whoever holds it.")
    Cities replay(@PathVariable String code, @PathVariable int round, Caller caller) {
        return contests.read(code, state -> {
            if (!caller.holds(state) && !state.phase().over()) {
                throw Refusal.forbidden("A bomb round can be replayed once its contest is over.");
            }
            if (round < 1 || round > state.rounds()) {
                throw Refusal.unknown("This contest has no round %d.".formatted(round));
            }
            List<City> all = citiesOf(state, round, true);
            return Cities.of(state, round, all, 0, all.size());
        });
    }

    private static List<City> citiesOf(ContestState state, int round, boolean forReplay) {
        if (state.setup().game() != GameKind.BOMB) {
            throw Refusal.unknown("Only a bomb round has cities.");
        }
        return state.cities(round, forReplay);
    }
}
