package dev.typeathon.command;

/** Something that command handlers may ask for as a parameter. Whoever wires the program hands over every one. */
public interface CommandResource {}
