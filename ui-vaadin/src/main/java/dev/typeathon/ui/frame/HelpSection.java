package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;

/** A feature's part of {@code /help}. The games' come first. Any other is a bean, which {@code @Order} places. */
public interface HelpSection {
    String title();

    Component content();
}
