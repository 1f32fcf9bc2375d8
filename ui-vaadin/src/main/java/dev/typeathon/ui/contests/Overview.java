package dev.typeathon.ui.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LastAttempt;
import dev.typeathon.query.contests.LateResult;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Room;
import dev.typeathon.query.contests.Turn;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What anyone with a contest's code may know of it. It holds nothing of the texts.
 *
 * @param url the address that players are given
 * @param mode only in a typing contest
 * @param settings those of a typing game, or else the contest's {@link Format}
 * @param stage only in a tournament
 * @param friends only in a race among friends
 * @param hosting whether the caller may run it
 * @param shut whether it is too late to join it or to grant an attempt
 * @param round the latest live round, or 0
 * @param rounds the attempts or rounds, granted ones included
 * @param clock the milliseconds since the signal of the round in play; negative before it
 * @param missing those whose last keys are awaited
 * @param late only for whoever holds it: late results that await their word
 * @param revision changes whenever the standings may have
 * @param you only for a player who has joined
 * @param yourLast what has become of the last attempt that the caller began
 */
record Overview(
        String code,
        String name,
        String url,
        GameKind game,
        @Nullable TypingMode mode,
        Object settings,
        int attempts,
        boolean live,
        @JsonUnwrapped @Nullable Window window,
        boolean nicknames,
        @JsonUnwrapped @Nullable Staged stage,
        @Nullable Friends friends,
        boolean hosting,
        boolean cancelled,
        Phase phase,
        boolean shut,
        int round,
        int rounds,
        @Nullable Long clock,
        int players,
        long pendingReviews,
        Missing missing,
        @Nullable List<LateResult> late,
        long revision,
        @Nullable Turn you,
        @Nullable LastAttempt yourLast) {
    private static final int MOST_LISTED = 20;

    /** @param names the first of them */
    record Missing(int count, List<String> names) {}

    /**
     * @param host their name, unless they are erased
     * @param race its number in the room, which each rematch raises
     * @param firstRound the round with which that race begins
     * @param emptyLanes those that ghosts may fill
     */
    record Friends(@Nullable String host, int race, int firstRound, int emptyLanes, List<String> ghosts) {
        static Friends of(Room room) {
            return new Friends(
                    room.hostName().orElse(null), room.race(), room.firstRound(), room.emptyLanes(), room.ghostNames());
        }
    }

    static Overview of(ContestState state, Caller caller, Site site) {
        Terms terms = state.setup();
        Phase phase = state.phase();
        List<String> missing = state.missing();
        Optional<String> player = Contests.playerIn(state, caller);
        return new Overview(
                terms.code(),
                state.name(),
                site.url() + Contests.pathOf(terms.code()),
                terms.game(),
                terms instanceof Created typing ? typing.mode() : null,
                terms instanceof Created typing ? typing.settings() : terms.format(),
                terms.attempts(),
                terms.window() == null,
                terms.window(),
                terms.nicknames(),
                state.stage().orElse(null),
                state.room().map(Friends::of).orElse(null),
                Hosts.mayRun(caller, state),
                state.cancelled(),
                phase,
                state.shut(),
                state.round(),
                state.rounds(),
                state.clock().filter(clock -> phase.inRound()).orElse(null),
                state.names().size(),
                state.cancelled() ? 0 : state.pendingReviews(),
                new Missing(missing.size(), missing.stream().limit(MOST_LISTED).toList()),
                caller.holds(state) && state.room().isEmpty() && !state.cancelled()
                        ? state.lateResults().stream().limit(MOST_LISTED).toList()
                        : null,
                state.revision(),
                player.flatMap(state::turnOf).orElse(null),
                player.flatMap(state::lastAttemptOf).orElse(null));
    }
}
