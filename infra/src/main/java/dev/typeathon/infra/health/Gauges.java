package dev.typeathon.infra.health;

import dev.typeathon.events.EventLog;
import dev.typeathon.infra.games.OpenGames;
import dev.typeathon.infra.reading.Readers;
import dev.typeathon.ui.api.Decimals;
import dev.typeathon.ui.status.ReaderStatus;
import dev.typeathon.ui.status.Vitals;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.actuate.health.Status;
import org.springframework.stereotype.Component;

/** Measures the node. The writer counts its own appends and commits. */
@Component
final class Gauges implements Vitals {
    private final MeterRegistry meters;
    private final EventLog log;
    private final OpenGames games;
    private final Readers readers;

    Gauges(MeterRegistry meters, EventLog log, OpenGames games, Readers readers) {
        this.meters = meters;
        this.log = log;
        this.games = games;
        this.readers = readers;
        Gauge.builder("typeathon.games.in.play", games::inPlay).register(meters);
        readers.byName()
                .forEach((name, status) -> Gauge.builder("typeathon.reader.lag", status, reader -> lag(reader.get()))
                        .tag("reader", name)
                        .strongReference(true)
                        .baseUnit("events")
                        .register(meters));
    }

    private static double lag(ReaderStatus reader) {
        return reader.lag() == null ? Double.NaN : reader.lag();
    }

    @Override
    public Status now() {
        Timer commits = meters.timer("typeathon.commits");
        return new Status(
                log.head(),
                (long) meters.counter("typeathon.appends").count(),
                Decimals.two(commits.mean(TimeUnit.MILLISECONDS)),
                Decimals.two(commits.max(TimeUnit.MILLISECONDS)),
                games.inPlay(),
                readers.statuses());
    }
}
