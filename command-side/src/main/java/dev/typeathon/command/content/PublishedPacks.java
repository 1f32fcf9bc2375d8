package dev.typeathon.command.content;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.PackEvent.AvailabilitySet;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Organisers' packs. It catches up with the log at every request, so each node knows at once what another published. */
final class PublishedPacks implements PackSource {
    private static final int MOST_CACHED_ITEMS = 200_000;

    private final EventLog log;
    private final PackStore store;
    private final Map<String, Offer> offersByStream = new LinkedHashMap<>();
    private final Cache<Offer, Pack> packs = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_ITEMS)
            .<Offer, Pack>weigher((offer, pack) -> offer.listing().size())
            .build();
    private final Map<String, Boolean> contestsOnly = new HashMap<>();
    private long position;

    /** An edition that is on offer, and where its publication stands in its stream. */
    private record Offer(Listing listing, String stream, long sequence) {}

    PublishedPacks(EventLog log, PackStore store) {
        this.log = log;
        this.store = store;
    }

    @Override
    public synchronized List<Listing> list(PackKind kind) {
        return offers().stream()
                .map(this::listingOf)
                .filter(listing -> listing.kind() == kind)
                .sorted(Comparator.comparing(Listing::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    public Optional<Pack> find(PackKind kind, String name) {
        String stream = PackName.streamOf(kind, name);
        return offers().stream()
                .filter(offer -> offer.stream().equals(stream))
                .findFirst()
                .map(offer -> packs.get(offer, this::load));
    }

    @Override
    public Optional<MediaFile> media(String hash) {
        return store.media(hash);
    }

    @Override
    public synchronized boolean keepsForContests(PackKind kind, String name) {
        catchUp();
        return contestsOnly.getOrDefault(PackName.streamOf(kind, name), false);
    }

    private Listing listingOf(Offer offer) {
        Listing pack = offer.listing();
        return new Listing(
                pack.kind(), pack.name(), pack.size(), false, contestsOnly.getOrDefault(offer.stream(), false));
    }

    private synchronized List<Offer> offers() {
        catchUp();
        return List.copyOf(offersByStream.values());
    }

    private void catchUp() {
        for (LoggedEvent change : store.changesAfter(position)) {
            if (change.event() instanceof Published published) {
                var listing = new Listing(published.kind(), published.name(), published.size(), false);
                offersByStream.put(change.stream(), new Offer(listing, change.stream(), change.sequence()));
            } else if (change.event() instanceof AvailabilitySet set) {
                contestsOnly.put(change.stream(), set.contestsOnly());
            } else {
                offersByStream.remove(change.stream());
            }
            position = change.position();
        }
    }

    private Pack load(Offer offer) {
        var events = log.stream(offer.stream()).stream().map(LoggedEvent::event).toList();
        int end = Math.toIntExact(offer.sequence());
        int start = end;
        while (start > 0 && !(events.get(start - 1) instanceof Published)) {
            start--;
        }
        return Edition.pack(events.subList(start, end + 1));
    }
}
