package dev.typeathon.ui.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.players.ChangePreferences;
import dev.typeathon.command.players.PreferenceChange;
import dev.typeathon.events.players.Preferences;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Cookies;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** The caller's own settings. A player's are kept with the account, and a visitor's in a cookie. */
@RestController
@OpenTo(Audience.GUESTS)
class SettingsRoutes {
    private final Commands commands;
    private final Cookies cookies;

    SettingsRoutes(Commands commands, Cookies cookies) {
        this.commands = commands;
        this.cookies = cookies;
    }

    @GetMapping("/api/account/settings")
    @Operation(summary = "The caller's text size, theme, keyboard layout and live WPM.")
    Preferences settings(Caller caller) {
        return caller.preferences();
    }

    @PostMapping("/api/account/settings")
    @Operation(summary = "Change the settings that the body names.")
    Preferences changeSettings(
            @RequestBody PreferenceChange change,
            Caller caller,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (caller.account().isPresent()) {
            return commands.send(new ChangePreferences(caller.actor().id(), change));
        }
        Preferences chosen = change.appliedTo(caller.preferences());
        cookies.keepPreferences(caller.actor().id(), chosen, request, response);
        return chosen;
    }
}
