package dev.typeathon.command.contests;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.QuizCommand.AcceptAnswer;
import dev.typeathon.command.contests.QuizCommand.CallNext;
import dev.typeathon.command.contests.QuizCommand.MakeMoves;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/**
 * What players and the host do in a quiz for the room. A whole room moves at once on one stream, so the moves that wait
 * on this node go as one command and share its commit. Each still has its own reply.
 */
public final class QuizPlay {

    /** Each try has several of its own, and loses only to another node that has stored its moves. */
    private static final int TRIES = 20;

    private record Waiting(QuizMove move, CompletableFuture<Optional<RuntimeException>> failure) {}

    /** The lock is fair, so that those whose moves are stored get out before the next commit begins. */
    private record Backlog(Queue<Waiting> waiting, Lock sending) {}

    private final Commands commands;
    private final InstantSource clock;
    private final LoadingCache<String, Backlog> backlogs = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofMinutes(10))
            .build(contest -> new Backlog(new ConcurrentLinkedQueue<>(), new ReentrantLock(true)));

    public QuizPlay(Commands commands, InstantSource clock) {
        this.commands = commands;
        this.clock = clock;
    }

    public void bet(String contest, String player, int number, long amount) {
        make(contest, new QuizMove.Bet(player, number, amount, clock.instant()));
    }

    public void answer(String contest, String player, int number, String text) {
        make(contest, new QuizMove.Answer(player, number, text, clock.instant()));
    }

    /** Lets an answer to the judged question count for all who gave it. */
    public void accept(String contest, int number, String text, String author) {
        commands.send(new AcceptAnswer(contest, number, text, author));
    }

    /** Moves on from a judged question, to the next or to the end. */
    public void next(String contest, int number, String author) {
        commands.send(new CallNext(contest, number, author));
    }

    private void make(String contest, QuizMove move) {
        var mine = new Waiting(move, new CompletableFuture<>());
        Backlog backlog = backlogs.get(contest);
        backlog.waiting().add(mine);
        backlog.sending().lock();
        try {
            if (!mine.failure().isDone()) {
                send(
                        contest,
                        Stream.generate(backlog.waiting()::poll)
                                .takeWhile(Objects::nonNull)
                                .toList());
            }
        } finally {
            backlog.sending().unlock();
        }
        Optional<RuntimeException> failure = mine.failure().getNow(Optional.of(notStored()));
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    private void send(String contest, List<Waiting> batch) {
        try {
            List<Optional<Refusal>> refusals = untilStored(
                    new MakeMoves(contest, batch.stream().map(Waiting::move).toList()));
            for (int at = 0; at < batch.size(); at++) {
                batch.get(at).failure().complete(refusals.get(at).map(RuntimeException.class::cast));
            }
        } catch (RuntimeException e) {
            batch.forEach(waiting -> waiting.failure().complete(Optional.of(e)));
        }
    }

    /** The rules refuse moves one by one, so a conflict of the whole command is a race with another node. */
    private List<Optional<Refusal>> untilStored(MakeMoves moves) {
        for (int tried = 0; tried < TRIES; tried++) {
            try {
                return commands.send(moves);
            } catch (Refusal refusal) {
                if (refusal.kind() != Refusal.Kind.CONFLICT) {
                    throw refusal;
                }
            }
        }
        throw notStored();
    }

    private static Refusal notStored() {
        return new Refusal(Refusal.Kind.UNAVAILABLE, "Your move could not be stored just now. Send it again.");
    }
}
