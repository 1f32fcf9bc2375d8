package dev.typeathon.command.content;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.PackEvent.AvailabilitySet;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Organisers' packs. It catches up with the log at every request, so each node knows at once what another published. */
final class PublishedPacks implements PackSource {
    private static final int MOST_CACHED_ITEMS = 200_000;

    private final EventLog log;
    private final PackStore store;
    private final Map<String, Offer> offersByStream = new LinkedHashMap<>();
    private final Cache<String, Loaded> packsByStream = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_ITEMS)
            .<String, Loaded>weigher((stream, loaded) -> loaded.contents().size() + 1)
            .build();
    private final Map<String, Boolean> contestsOnly = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private long position;

    /** A pack's latest edition, and where the event that closes it stands in its stream. */
    private record Offer(Listing listing, boolean playable, String stream, long sequence) {}

    private record Loaded(Contents contents, long sequence) {}

    PublishedPacks(EventLog log, PackStore store) {
        this.log = log;
        this.store = store;
    }

    @Override
    public List<Listing> list(PackKind kind) {
        return listings(kind, true);
    }

    @Override
    public List<Listing> unfinished(PackKind kind) {
        return listings(kind, false);
    }

    @Override
    public Optional<Contents> find(PackKind kind, String name) {
        return offerIn(PackName.streamOf(kind, name))
                .map(offer -> packsByStream.asMap().compute(offer.stream(), (stream, known) -> load(offer, known)))
                .map(Loaded::contents);
    }

    @Override
    public Optional<MediaFile> media(String hash) {
        return store.media(hash);
    }

    @Override
    public synchronized Optional<String> spellingOf(PackKind kind, String name) {
        catchUp();
        return Optional.ofNullable(spellings.get(PackName.streamOf(kind, name)));
    }

    @Override
    public synchronized boolean keepsForContests(PackKind kind, String name) {
        catchUp();
        return contestsOnly.getOrDefault(PackName.streamOf(kind, name), false);
    }

    private Listing listingOf(Offer offer) {
        Listing pack = offer.listing();
        return new Listing(
                pack.kind(), pack.name(), pack.size(), false, contestsOnly.getOrDefault(offer.stream(), false), false);
    }

    private synchronized List<Listing> listings(PackKind kind, boolean playable) {
        catchUp();
        return offersByStream.values().stream()
                .filter(offer -> offer.listing().kind() == kind && offer.playable() == playable)
                .map(this::listingOf)
                .sorted(Comparator.comparing(Listing::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private synchronized Optional<Offer> offerIn(String stream) {
        catchUp();
        return Optional.ofNullable(offersByStream.get(stream));
    }

    private void catchUp() {
        for (LoggedEvent change : store.changesAfter(position)) {
            if (change.event() instanceof Published published) {
                offer(change, new Listing(published.kind(), published.name(), published.size(), false), true);
            } else if (change.event() instanceof EditionSaved saved) {
                offer(change, new Listing(saved.kind(), saved.name(), saved.size(), false), saved.playable());
            } else if (change.event() instanceof AvailabilitySet set) {
                contestsOnly.put(change.stream(), set.contestsOnly());
            } else {
                offersByStream.remove(change.stream());
            }
            position = change.position();
        }
    }

    private void offer(LoggedEvent closing, Listing listing, boolean playable) {
        spellings.put(closing.stream(), listing.name());
        offersByStream.put(closing.stream(), new Offer(listing, playable, closing.stream(), closing.sequence()));
    }

    /** Reads only what was stored since the edition that is in memory. */
    private Loaded load(Offer offer, @Nullable Loaded known) {
        if (known != null && known.sequence() >= offer.sequence()) {
            return known;
        }
        var events = log.streamFrom(offer.stream(), known == null ? 0 : known.sequence() + 1).stream()
                .filter(logged -> logged.sequence() <= offer.sequence())
                .map(LoggedEvent::event)
                .toList();
        return new Loaded(known == null ? Contents.of(events) : known.contents().after(events), offer.sequence());
    }
}
