package dev.typeathon.query.tournaments;

import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/** A player who is in a tournament. */
public record Member(
        @JsonIgnore String player, String name, @Nullable String team) {}
