package dev.typeathon.command.fairplay;

import dev.typeathon.command.fairplay.Stretch.Arrival;
import dev.typeathon.command.games.Key;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** A game's keys as the server received them: the evidence that the checks weigh. */
public final class KeyTrail {

    private final Instant opened;
    private final boolean race;
    private final Deque<List<Arrival>> runs = new ArrayDeque<>();

    private KeyTrail(Instant opened, boolean race) {
        this.opened = opened;
        this.race = race;
        runs.add(new ArrayList<>());
    }

    /** For a game that begins when its player likes. */
    public static KeyTrail createdAt(Instant created) {
        return new KeyTrail(created, false);
    }

    /** For a live race, whose times count from its signal. */
    public static KeyTrail signalledAt(Instant signal) {
        return new KeyTrail(signal, true);
    }

    public void add(Key key, boolean right, Instant arrived) {
        runs.getLast().add(new Arrival(key, right, arrived));
    }

    /** The game's clock stands still, so the keys that follow are timed afresh. */
    public void pause() {
        runs.add(new ArrayList<>());
    }

    /** Where the time 0 of the latest keys lies on the server's clock. Before any key, the earliest that it can. */
    public Instant zero() {
        return race || runs.getLast().isEmpty() ? opened : zeroOf(runs.getLast());
    }

    List<Stretch> stretches() {
        return runs.stream()
                .filter(run -> !run.isEmpty())
                .map(run -> new Stretch(run, race ? opened : zeroOf(run), race))
                .toList();
    }

    /** The promptest key shows when the player began, so that idling before that is not lag. */
    private Instant zeroOf(List<Arrival> run) {
        Instant promptest =
                Collections.min(run.stream().map(Arrival::latestZero).toList());
        return promptest.isBefore(opened) ? opened : promptest;
    }
}
