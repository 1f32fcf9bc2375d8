package dev.typeathon.events.contests;

import org.jspecify.annotations.Nullable;

/** What a contest of any game has made of an attempt. */
public interface Judgement {
    String player();

    int attempt();

    Ruling ruling();

    /** Of a game that was finished and went far enough to rank. */
    @Nullable
    Merit score();

    /** Among the attempts of this number, if it counts. */
    @Nullable
    Integer place();
}
