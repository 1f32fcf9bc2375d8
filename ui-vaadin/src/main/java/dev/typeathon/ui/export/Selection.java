package dev.typeathon.ui.export;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Owned;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The part of the log that an export holds.
 *
 * @param player whose streams, with those of the guests that they have claimed; everyone's if there is none
 */
public record Selection(Instant since, @Nullable Actor player) {
    private static final DateTimeFormatter MOMENT = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalStart()
            .appendOffsetId()
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    /** @throws Refusal if the moment is not one, or nobody has the name */
    public static Selection of(@Nullable String since, @Nullable String name, Accounts accounts) {
        return new Selection(
                since == null || since.isBlank() ? Instant.MIN : moment(since.strip()),
                name == null || name.isBlank() ? null : named(name.strip(), accounts));
    }

    boolean isRecent(LoggedEvent logged) {
        return !logged.time().isBefore(since);
    }

    boolean isTheirs(Owned stream) {
        return player == null || player.is(stream.player());
    }

    private static Actor named(String name, Accounts accounts) {
        return accounts.named(name)
                .orElseThrow(() -> Refusal.unknown("There is no player called %s.".formatted(name)))
                .actor();
    }

    /** Without an offset it is in UTC, as every time in an export is. */
    private static Instant moment(String text) {
        try {
            TemporalAccessor read = MOMENT.parseBest(text, OffsetDateTime::from, LocalDateTime::from, LocalDate::from);
            if (read instanceof LocalDate day) {
                return day.atStartOfDay().toInstant(ZoneOffset.UTC);
            }
            return read instanceof LocalDateTime time ? time.toInstant(ZoneOffset.UTC) : Instant.from(read);
        } catch (DateTimeParseException e) {
            throw new Refusal(
                    "\"%s\" is not a date such as 2026-01-31, or a time such as 2026-01-31T09:00Z.".formatted(text));
        }
    }
}
