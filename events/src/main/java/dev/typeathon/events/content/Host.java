package dev.typeathon.events.content;

/** The character who asks the questions. A host drawn in one mood has the same picture in all three. */
public record Host(Media asking, Media right, Media wrong) {}
