package dev.typeathon.ui.players;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;

/** The panel that the typing page has too. It saves through {@link SettingsRoutes}, and so needs no session. */
@Tag("settings-panel")
@JsModule("context://js/settings/panel.js")
final class SettingsPanel extends Component {}
