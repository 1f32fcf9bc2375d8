package dev.typeathon.command.typing;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Quotes;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LocalDays;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.typing.VariantEvent.DailyTextGiven;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The text that everyone gets on one day. A player's first attempt at it is ranked, and later ones are practice. */
public final class DailyText {
    private final Commands commands;
    private final EventLog log;
    private final InstantSource clock;

    public DailyText(Commands commands, EventLog log, InstantSource clock) {
        this.commands = commands;
        this.log = log;
        this.clock = clock;
    }

    public LocalDate today() {
        return LocalDays.dayOf(clock.instant());
    }

    /** The id of the game that counts, once it has been started. */
    public Optional<String> firstAttempt(String player, LocalDate day) {
        return log.firstOf(idOfFirst(player, day)).map(LoggedEvent::stream);
    }

    /** Gives the id of a game: the first attempt until that has ended, and then a new one each time. */
    public String attempt(String player) {
        LocalDate day = today();
        String first = idOfFirst(player, day);
        List<LoggedEvent> sofar = log.outcomesOf(first);
        if (sofar.isEmpty()) {
            startOnce(new StartTyping(first, player, of(day), null, null));
        } else if (sofar.get(sofar.size() - 1).event() instanceof GameEnded) {
            StartTyping again = StartTyping.alone(player, of(day).asPractice());
            commands.send(again);
            return again.stream();
        }
        return first;
    }

    /** The built-in quotes of over 100 characters take turns, in an order that mixes their authors. */
    static Exercise of(LocalDate day) {
        Quotes pack = Library.shipped().quotes(null);
        var quotes = new ArrayList<>(pack.quotes());
        quotes.removeIf(quote -> QuoteLength.of(quote.text()) == QuoteLength.SHORT);
        quotes.sort(Comparator.comparing(quote -> quote.text().hashCode()));
        return Texts.quoting(quotes.get(Math.floorMod(day.toEpochDay(), quotes.size())), pack)
                .with(new DailyTextGiven(day.toString()));
    }

    private void startOnce(StartTyping start) {
        try {
            commands.send(start);
        } catch (Refusal refusal) {
            // Another tab may have started it in the same moment.
            if (log.firstOf(start.stream()).isEmpty()) {
                throw refusal;
            }
        }
    }

    private static String idOfFirst(String player, LocalDate day) {
        return StreamIds.derived(GameKind.TYPING.prefix(), "daily", player, day.toString());
    }
}
