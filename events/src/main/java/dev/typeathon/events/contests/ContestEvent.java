package dev.typeathon.events.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.Stored;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contest's own stream. Its attempts are ordinary typing or bomb games, each in a stream of its own. */
public sealed interface ContestEvent extends DomainEvent {
    /**
     * @param attempts how many each player has; in a live race, its rounds
     * @param window none for a live race
     * @param nicknames whether a visitor may join with a nickname alone
     * @param author the organiser's id, or {@code operator}
     */
    @Stored(name = "contest.created", about = "An organiser set up a contest.")
    record Created(
            @Override String code,
            @Override String name,
            TypingMode mode,
            TypingSettings settings,
            @Override int attempts,
            @Override @Nullable Window window,
            @Override boolean nicknames,
            @Override String author)
            implements ContestEvent, Terms {
        @Override
        public GameKind game() {
            return GameKind.TYPING;
        }

        @Override
        public Format format() {
            return new Format(
                    game(),
                    mode.label(),
                    settings.seconds(),
                    settings.punctuation(),
                    settings.words(),
                    settings.length(),
                    settings.pack(),
                    null,
                    attempts,
                    null);
        }
    }

    /** @param tournament its code */
    @Stored(name = "contest.staged", about = "A contest became a stage of a tournament, which says who may join it.")
    record Staged(String tournament, int stage) implements ContestEvent {}

    @Stored(name = "contest.race-hosted", about = "A contest became a race among friends, which a player runs.")
    record RaceHosted(String host) implements ContestEvent {}

    /** @param round the first of the new race, in which everyone starts without a place */
    @Stored(name = "contest.rematch-called", about = "Friends race again. The last result stands as it was decided.")
    record RematchCalled(int round, String author) implements ContestEvent {}

    /** @param games in place of those chosen before; none sends the ghosts away */
    @Stored(name = "contest.ghosts-chosen", about = "Stored games were chosen to fill a race's empty lanes.")
    record GhostsChosen(List<String> games) implements ContestEvent {}

    @Stored(name = "contest.renamed", about = "A contest was given another name.")
    record Renamed(String name, String author) implements ContestEvent {}

    @Stored(name = "contest.cancelled", about = "A contest was called off, and has no result.")
    record Cancelled(String author) implements ContestEvent {}

    @Stored(name = "contest.text-drawn", about = "The text that everyone gets for one attempt was fixed.")
    record TextDrawn(int attempt, String text, @Nullable String source) implements ContestEvent {}

    /** @param pack the code pack that its decks are dealt from */
    @Stored(name = "contest.bomb-round-created", about = "An organiser set up a bomb round.")
    record BombRoundCreated(
            @Override String code,
            @Override String name,
            String pack,
            @Override boolean nicknames,
            @Override String author)
            implements ContestEvent, Terms {
        @Override
        public GameKind game() {
            return GameKind.BOMB;
        }

        @Override
        public Format format() {
            return Format.bomb(pack);
        }
    }

    @Stored(name = "contest.deck-dealt", about = "The codes that everyone gets for one attempt were fixed.")
    record DeckDealt(int attempt, Deck deck) implements ContestEvent {}

    @Stored(name = "contest.joined", about = "A player entered a contest.")
    record Joined(String player) implements ContestEvent {}

    @Stored(name = "contest.attempt-granted", about = "An organiser gave a player one more attempt.")
    record AttemptGranted(String player, int attempt, String author) implements ContestEvent {}

    /** @param deadline when the race stops waiting for those who have not finished */
    @Stored(name = "contest.round-started", about = "An organiser began the countdown to a live round's signal.")
    record RoundStarted(int round, Instant signal, Instant deadline, String author) implements ContestEvent {}

    @Stored(name = "contest.round-stopped", about = "An organiser ended a live round before everyone had finished.")
    record RoundStopped(int round, String author) implements ContestEvent {}

    @Stored(name = "contest.closed", about = "An organiser ended a contest for good.")
    record Closed(String author) implements ContestEvent {}

    /** @param round {@link Results#WINDOW} for a window of time */
    @Stored(
            name = "contest.keys-awaited",
            about = "The wait for a round's last keys was set, or extended after an outage.")
    record KeysAwaited(int round, Instant until) implements ContestEvent {}

    /** @param round {@link Results#WINDOW} for a window of time */
    @Stored(name = "contest.round-ended", about = "A round or a window ended. What arrives after this is late.")
    record RoundEnded(int round, Instant at, EndReason reason) implements ContestEvent {}

    /**
     * @param score of a game that was finished and went far enough to rank
     * @param place among the attempts of this number, if it counts; those from there on move down
     */
    @Stored(name = "contest.attempt-judged", about = "An attempt began or ended, or it began or ceased to count.")
    record AttemptJudged(
            String player,
            int attempt,
            Ruling ruling,
            @Nullable Score score,
            @Nullable Integer place) implements ContestEvent, Judgement {}

    /** {@link AttemptJudged}, in a bomb round. */
    @Stored(
            name = "contest.bomb-attempt-judged",
            about = "An attempt in a bomb round began or ended, or it began or ceased to count.")
    record BombAttemptJudged(
            String player,
            int attempt,
            Ruling ruling,
            @Nullable BombScore score,
            @Nullable Integer place) implements ContestEvent, Judgement {}

    @Stored(name = "contest.attempt-cut-off", about = "An attempt's last keys were missing when its round ended.")
    record AttemptCutOff(String player, int attempt, Instant at, EndReason reason) implements ContestEvent {}

    @Stored(name = "contest.late-result-decided", about = "An organiser said whether a late result counts.")
    record LateResultDecided(String player, int attempt, boolean counts, String author, String reason)
            implements ContestEvent {}

    /** @param place from 1; those from there on move down */
    @Stored(name = "contest.player-placed", about = "A player took a place in the standings, with their best attempt.")
    record PlayerPlaced(String player, int attempt, int place) implements ContestEvent {}

    @Stored(name = "contest.player-unplaced", about = "A player lost their place. Those below move up.")
    record PlayerUnplaced(String player) implements ContestEvent {}

    @Stored(name = "contest.player-removed", about = "An organiser removed a player, who cannot join again.")
    record PlayerRemoved(String player, String author) implements ContestEvent {}

    @Stored(name = "contest.player-withdrawn", about = "A suspended or erased player left the contest.")
    record PlayerWithdrawn(String player) implements ContestEvent {}

    @Stored(name = "contest.player-readmitted", about = "A reinstated player came back into the contest.")
    record PlayerReadmitted(String player) implements ContestEvent {}

    /** @param places the winner first */
    @Stored(name = "contest.decided", about = "The final places. They are recorded again whenever they are revised.")
    record Decided(List<AttemptId> places) implements ContestEvent {}

    @Stored(name = "contest.reopened", about = "A decided race has another round to run, because of a grant.")
    record Reopened(int round) implements ContestEvent {}
}
