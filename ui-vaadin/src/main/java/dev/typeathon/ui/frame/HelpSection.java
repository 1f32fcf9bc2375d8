package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;

/** A feature's part of {@code /help}. Declare one as a bean; {@code @Order} places it. */
public interface HelpSection {
    String title();

    Component content();
}
