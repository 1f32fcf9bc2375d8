package dev.typeathon.ui.bomb;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Html;
import dev.typeathon.ui.frame.HelpSection;

/** The rules and the menu, on {@code /help}. */
final class BombHelp implements HelpSection {
    @Override
    public String title() {
        return "Bomb";
    }

    @Override
    public Component content() {
        return new Html(BombHelp.class.getResourceAsStream("/help/bomb.html"));
    }
}
