package dev.typeathon.ui.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.ui.api.CountedSpares;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(90)
class HashingQueueTest {
    private final CountedSpares spares = new CountedSpares();
    private final Semaphore begun = new Semaphore(0);
    private final Semaphore ends = new Semaphore(0);
    private final List<Thread> logins = new ArrayList<>();
    private final Queue<Integer> order = new ConcurrentLinkedQueue<>();

    /** Returns once the login is hashing, or waiting to. */
    private void arrive(HashingQueue queue) {
        int number = logins.size();
        var login = new Thread(() -> queue.inTurn(() -> {
            order.add(number);
            begun.release();
            ends.acquireUninterruptibly();
            return number;
        }));
        logins.add(login);
        login.start();
        while (!order.contains(number) && login.getState() != Thread.State.TIMED_WAITING) {
            LockSupport.parkNanos(100_000);
        }
    }

    @AfterEach
    void everySpareThreadIsGivenBack() throws InterruptedException {
        ends.release(logins.size());
        for (Thread login : logins) {
            login.join();
        }
        assertThat(spares.out()).isZero();
    }

    @Test
    void aRoomHashesAFewAtATimeInOrderAndTakesNoThreadFromTypists() throws InterruptedException {
        var queue = new HashingQueue(spares, 2, 500, Duration.ofHours(1));
        for (int each = 0; each < 200; each++) {
            arrive(queue);
        }

        assertThat(spares.out()).isEqualTo(200);
        begun.acquire(2);
        for (int hashed = 2; hashed < 200; hashed++) {
            assertThat(order).hasSize(hashed);
            ends.release();
            begun.acquire();
        }
        assertThat(List.copyOf(order)).isSorted();
    }

    @Test
    void aFullQueueRefusesAtOnce() {
        var queue = new HashingQueue(spares, 1, 1, Duration.ofHours(1));
        arrive(queue);
        arrive(queue);

        assertBusy(() -> queue.inTurn(() -> "hash"));
    }

    @Test
    void aTurnThatIsTooLongInComingIsRefused() {
        var queue = new HashingQueue(spares, 1, 1, Duration.ZERO);
        arrive(queue);

        assertBusy(() -> queue.inTurn(() -> "hash"));
    }

    @Test
    void aTurnServesAllThatIsDoneInItAndEndsWithAFailure() {
        var queue = new HashingQueue(spares, 1, 0, Duration.ZERO);

        assertThatThrownBy(() -> queue.inTurn(() -> Integer.parseInt("x"))).isInstanceOf(NumberFormatException.class);
        assertThat(queue.inTurn(() -> queue.inTurn(() -> "hash"))).isEqualTo("hash");
    }

    @Test
    void aTryThatFindsTheQueueFullIsNoWrongPassword() {
        var queue = new HashingQueue(spares, 1, 0, Duration.ZERO);
        var throttles = new Throttles();
        var tries = new PasswordTries(throttles, new Secrets("key", "token"), queue);
        var ada = new Account("p-1", "ada", "", "hash", false, false, Set.of());
        arrive(queue);

        for (int each = 0; each < 20; each++) {
            assertBusy(() -> tries.tryPassword(ada, () -> true));
        }
        assertThat(throttles.tryPassword(ada, () -> true)).isTrue();
    }

    private static void assertBusy(ThrowingCallable login) {
        assertThatThrownBy(login).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.kind()).isEqualTo(Refusal.Kind.UNAVAILABLE);
            assertThat(refusal.getMessage()).isEqualTo("Too many people are logging in at once. Try again in 10 s.");
            assertThat(refusal.facts()).containsEntry("retryAfter", 10);
        });
    }
}
