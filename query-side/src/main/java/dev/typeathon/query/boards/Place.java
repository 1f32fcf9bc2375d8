package dev.typeathon.query.boards;

/** A row and its rank, from 1. */
public record Place(int rank, BoardRow row) {}
