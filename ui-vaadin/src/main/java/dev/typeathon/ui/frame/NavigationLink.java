package dev.typeathon.ui.frame;

/** An entry of the main navigation. */
public record NavigationLink(String href, String label) {}
