package dev.typeathon.ui.bomb;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Html;
import dev.typeathon.ui.frame.HelpSection;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** The rules and the menu, on {@code /help}. */
@Service
@Order(10)
class BombHelp implements HelpSection {
    @Override
    public String title() {
        return "Bomb";
    }

    @Override
    public Component content() {
        return new Html(BombHelp.class.getResourceAsStream("/help/bomb.html"));
    }
}
