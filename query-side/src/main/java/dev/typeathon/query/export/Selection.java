package dev.typeathon.query.export;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.query.BadQuery;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of the log that an export holds.
 *
 * @param owners the ids of the players and guests whose streams it holds; everyone's if there is none
 * @param pseudonymous whether it leaves out names, and the texts, keys and mistakes of custom and private games
 */
public record Selection(Instant since, @Nullable Set<String> owners, boolean pseudonymous) {
    private static final DateTimeFormatter MOMENT = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalStart()
            .appendOffsetId()
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    public Selection(Instant since, @Nullable Set<String> owners) {
        this(since, owners, false);
    }

    /** @throws BadQuery if the moment is not one */
    public static Selection of(@Nullable String since, @Nullable String name, PlayerDirectory players) {
        return new Selection(
                since == null || since.isBlank() ? Instant.MIN : moment(since.strip()),
                name == null || name.isBlank() ? null : players.idsOf(name.strip()));
    }

    public Selection pseudonymous(boolean wanted) {
        return new Selection(since, owners, wanted);
    }

    boolean isEveryones() {
        return owners == null;
    }

    boolean isRecent(LoggedEvent logged) {
        return !logged.time().isBefore(since);
    }

    boolean isTheirs(Owned stream) {
        return has(stream.player());
    }

    boolean has(String player) {
        return owners == null || owners.contains(player);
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
            throw new BadQuery(
                    "\"%s\" is not a date such as 2026-01-31, or a time such as 2026-01-31T09:00Z.".formatted(text));
        }
    }
}
