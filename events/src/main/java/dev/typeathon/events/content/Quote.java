package dev.typeathon.events.content;

/** @param source who said it and where; empty if the pack does not say */
public record Quote(String text, String source) {}
