package dev.typeathon.query;

import java.util.List;

/** @param total the length of the whole list */
public record Paged<T>(List<T> rows, int total) {}
