package dev.typeathon.ui.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.typeathon.command.players.Account;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThrottlesTest {
    private static final Account OLGA = new Account("p-2", "olga", "", "hash", true, false, Set.of());

    private final Throttles throttles = new Throttles();

    @Test
    void aRoomBehindOneAddressIsNeverThrottledAndAFloodIs() {
        for (int each = 0; each < 200 * 3; each++) {
            throttles.registrationFrom("192.0.2.1");
            throttles.guestFrom("192.0.2.1");
        }

        assertThatThrownBy(() -> IntStream.range(0, 10_000).forEach(each -> throttles.registrationFrom("192.0.2.1")))
                .hasMessageContaining("Too many accounts");
        assertThatThrownBy(() -> IntStream.range(0, 10_000).forEach(each -> throttles.guestFrom("192.0.2.1")))
                .hasMessageContaining("Too many visitors");
        throttles.registrationFrom("192.0.2.2");
    }

    @Test
    void rightPasswordsAtOnceAreNeverThrottled() throws InterruptedException {
        var ada = new Account("p-1", "ada", "", "hash", false, false, Set.of());
        var checked = new CompletableFuture<Boolean>();
        var opened = new AtomicInteger();
        List<Thread> logins = Stream.generate(() -> new Thread(() -> {
                    throttles.tryPassword(ada, checked::join);
                    opened.incrementAndGet();
                }))
                .limit(20)
                .toList();

        logins.forEach(Thread::start);
        while (logins.stream().anyMatch(login -> login.getState() == Thread.State.RUNNABLE)) {
            Thread.onSpinWait();
        }
        checked.complete(true);
        for (Thread login : logins) {
            login.join();
        }

        assertThat(opened).hasValue(20);
    }

    @Test
    void oneAddressThatGoesOnGuessingLocksOutOnlyItself() {
        assertThat(guesses(1_000, each -> "192.0.2.1")).isBetween(10L, 12L);

        assertThat(throttles.tryPasswordFrom("192.0.2.2", OLGA, () -> true)).isTrue();
    }

    @Test
    void changingAddressesMeetsAHigherCapWhichSparesKnownBrowsers() {
        assertThat(guesses(1_000, each -> "address " + each)).isBetween(50L, 55L);

        assertThat(throttles.tryPasswordOnDevice("laptop", OLGA, () -> true)).isTrue();
    }

    @Test
    void aKnownBrowserHasTenTriesOfItsOwn() {
        IntStream.range(0, 10).forEach(each -> throttles.tryPasswordOnDevice("classroom", OLGA, () -> false));

        assertThatThrownBy(() -> throttles.tryPasswordOnDevice("classroom", OLGA, () -> true))
                .hasMessageContaining("too many wrong passwords");
        assertThat(throttles.tryPasswordOnDevice("laptop", OLGA, () -> true)).isTrue();
    }

    /** How many of them were checked. */
    private long guesses(int count, IntFunction<String> address) {
        return IntStream.range(0, count)
                .mapToObj(
                        each -> catchThrowable(() -> throttles.tryPasswordFrom(address.apply(each), OLGA, () -> false)))
                .filter(Objects::isNull)
                .count();
    }

    @Test
    void aResetPasswordLetsALockedOutPlayerIn() {
        var locked = new Account("p-1", "ada", "", "old", false, false, Set.of());
        IntStream.range(0, 10).forEach(each -> throttles.tryPassword(locked, () -> false));

        assertThatThrownBy(() -> throttles.tryPassword(locked, () -> true))
                .hasMessageContaining("too many wrong passwords");
        assertThat(throttles.tryPassword(new Account("p-1", "ada", "", "new", false, false, Set.of()), () -> true))
                .isTrue();
    }
}
