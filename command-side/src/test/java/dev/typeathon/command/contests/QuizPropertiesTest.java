package dev.typeathon.command.contests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.events.catalogue.EventReader;
import dev.typeathon.events.contests.ContestEvent.PlayerReadmitted;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.ToppedUp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** Whole quizzes of random moves, fitting or not, held against a ledger that the test keeps for itself. */
@PropertyDefaults(tries = 150)
class QuizPropertiesTest {

    private static final long WHOLE_TIME = Studio.SECONDS * 1_000L;
    private static final List<String> ANSWERS = List.of("Lima", "lima", "Quito", "QUITO", "Cusco");

    private static final class Account {
        long chips = 1_000;
        int right;
        long millis;
        int questions;
        boolean out;
        long stake;
        String answer = "";
    }

    @Property(seed = "1")
    void chipsAddUp(@ForAll long seed) {
        var ledger = new LinkedHashMap<String, Account>();
        Studio room = play(new Random(seed), ledger);

        ledger.forEach((player, account) -> {
            var changes = new HashMap<Integer, Long>();
            room.all(BetSettled.class).stream()
                    .filter(settled -> settled.player().equals(player))
                    .forEach(settled -> changes.put(settled.number(), settled.change()));
            long gifts = room.all(ToppedUp.class).stream()
                    .filter(gift -> gift.player().equals(player) && changes.containsKey(gift.number()))
                    .mapToLong(ToppedUp::chips)
                    .sum();
            assertThat(room.chips(player))
                    .isNotNegative()
                    .isEqualTo(account.chips)
                    .isEqualTo(1_000
                            + gifts
                            + changes.values().stream()
                                    .mapToLong(Long::longValue)
                                    .sum());
        });
    }

    @Property(seed = "2")
    void thePlacesAreThoseOfTheLedger(@ForAll long seed) {
        var ledger = new LinkedHashMap<String, Account>();
        Studio room = play(new Random(seed), ledger);

        Comparator<Account> better = Comparator.<Account>comparingLong(account -> -account.chips)
                .thenComparingInt(account -> -account.right)
                .thenComparingLong(account -> account.millis);
        assertThat(room.places())
                .isEqualTo(ledger.entrySet().stream()
                        .filter(line -> !line.getValue().out && line.getValue().questions > 0)
                        .sorted(Map.Entry.comparingByValue(better))
                        .map(Map.Entry::getKey)
                        .toList());
    }

    @Property(seed = "3")
    void theStoredStreamPlaysAgainToTheSameEvents(@ForAll long seed) {
        Studio room = play(new Random(seed), new LinkedHashMap<>());

        List<LoggedEvent> stored = room.stream.stream()
                .map(logged -> new LoggedEvent(
                        logged.position(),
                        logged.stream(),
                        logged.sequence(),
                        logged.time(),
                        EventReader.read(
                                EventCatalogue.typeOf(logged.event()).name(), 1, EventJson.write(logged.event()))))
                .toList();

        assertThat(new QuizRerun().eventsFor(stored)).isEqualTo(room.all(DomainEvent.class));
    }

    /** One player never moves and never leaves, so that each phase lasts until the test ends it. */
    private static Studio play(Random random, Map<String, Account> ledger) {
        int questions = 1 + random.nextInt(6);
        var room = Studio.started(random.nextBoolean() ? Studio.TYPED : Studio.CLICKED, questions, "idle");
        ledger.put("idle", new Account());
        for (int number = 1; number <= questions; number++) {
            comeAndGo(random, room, ledger);
            var present = new LinkedHashMap<>(ledger);
            present.values().removeIf(account -> account.out);
            for (Account account : present.values()) {
                account.chips = account.chips == 0 ? 100 : account.chips;
                account.millis += (number - account.questions) * 2L * WHOLE_TIME;
                account.questions = number;
                account.stake = 0;
                account.answer = "";
            }
            phase(random, room, present, (player, account) -> bet(random, room, player, account));
            phase(random, room, present, (player, account) -> answer(random, room, player, account));
            boolean lenient = random.nextInt(3) == 0
                    && present.values().stream().anyMatch(account -> account.answer.equalsIgnoreCase("Quito"));
            if (lenient) {
                room.accept("quito");
            }
            for (Account account : present.values()) {
                boolean right = account.answer.equalsIgnoreCase("Lima")
                        || (lenient && account.answer.equalsIgnoreCase("Quito"));
                account.chips += (right ? 1 : -1) * Math.max(1, account.stake);
                account.right += right ? 1 : 0;
            }
            room.next();
        }
        comeAndGo(random, room, ledger);
        return room;
    }

    private static void comeAndGo(Random random, Studio room, Map<String, Account> ledger) {
        ledger.forEach((player, account) -> {
            if (!player.equals("idle") && random.nextInt(6) == 0) {
                account.out = !account.out;
                room.happens(account.out ? new PlayerWithdrawn(player) : new PlayerReadmitted(player));
            }
        });
        for (int more = random.nextInt(4); more > 0; more--) {
            String player = "player-" + ledger.size();
            room.join(player);
            ledger.put(player, new Account());
        }
    }

    /** @param move says whether it was taken, which saves its player the rest of the phase's time */
    private static void phase(
            Random random, Studio room, Map<String, Account> present, BiPredicate<String, Account> move) {
        Instant end = room.now.plusMillis(WHOLE_TIME);
        var movers = new ArrayList<>(present.entrySet());
        movers.remove(0);
        for (int tries = 2 * movers.size(); tries > 0; tries--) {
            room.pass(100L * random.nextInt(2));
            Map.Entry<String, Account> mover = movers.get(random.nextInt(movers.size()));
            if (move.test(mover.getKey(), mover.getValue())) {
                mover.getValue().millis -= Duration.between(room.now, end).toMillis();
            }
        }
        if (random.nextInt(5) == 0) {
            room.outage(30);
            room.pass(0);
        }
        room.timeOut();
    }

    private static boolean bet(Random random, Studio room, String player, Account account) {
        long amount =
                List.of(0L, 1L, 10L, 10L, account.chips, account.chips + 1).get(random.nextInt(6));
        boolean stands = account.stake == 0 && amount >= 1 && amount <= account.chips;
        account.stake = stands ? amount : account.stake;
        Optional<Refusal> refusal = room.makeAll(
                        new QuizMove.Bet(player, room.round().number(), amount, room.now))
                .get(0);
        assertThat(refusal.isEmpty()).isEqualTo(amount > 0 && amount == account.stake);
        return stands;
    }

    private static boolean answer(Random random, Studio room, String player, Account account) {
        String text = ANSWERS.get(random.nextInt(ANSWERS.size()));
        boolean stands = account.answer.isEmpty();
        account.answer = stands ? text : account.answer;
        Optional<Refusal> refusal = room.makeAll(
                        new QuizMove.Answer(player, room.round().number(), text, room.now))
                .get(0);
        assertThat(refusal.isEmpty()).isEqualTo(text.equals(account.answer));
        return stands;
    }
}
