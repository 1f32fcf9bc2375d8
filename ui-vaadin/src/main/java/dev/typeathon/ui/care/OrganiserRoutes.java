package dev.typeathon.ui.care;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Makes and unmakes organisers. */
@RestController
@OpenTo(Audience.ORGANISERS)
class OrganiserRoutes {
    private final Commands commands;
    private final Accounts accounts;

    OrganiserRoutes(Commands commands, Accounts accounts) {
        this.commands = commands;
        this.accounts = accounts;
    }

    @PostMapping("/api/players/{name}/promote")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void promote(@PathVariable String name) {
        commands.send(new PlayerCommand.SetOrganiser(idOf(name), true));
    }

    @PostMapping("/api/players/{name}/demote")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void demote(@PathVariable String name) {
        commands.send(new PlayerCommand.SetOrganiser(idOf(name), false));
    }

    private String idOf(String name) {
        return accounts.named(name)
                .orElseThrow(() -> Refusal.unknown("There is no player named %s.".formatted(name)))
                .id();
    }
}
