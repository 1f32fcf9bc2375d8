package dev.typeathon.ui.care;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.command.classes.Memberships;
import dev.typeathon.command.classes.Memberships.Membership;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Roll;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Downloads;
import dev.typeathon.ui.games.GameAccess;
import dev.typeathon.ui.games.Games;
import dev.typeathon.ui.games.StoredGame;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What a player may do with what is held about them. */
@RestController
@OpenTo(Audience.PLAYERS)
class OwnDataRoutes {
    /** @param withheld games that cannot be seen yet, because they are running or their contest is open */
    record Holder(
            String id,
            String name,
            String fullName,
            boolean organiser,
            Set<String> guests,
            List<String> withheld,
            boolean teacher,
            List<Membership> classes) {}

    private final AccountAdministration administration;
    private final Roll roll;
    private final Memberships memberships;
    private final EventLog log;
    private final Games games;
    private final GameAccess access;
    private final Envelope envelope;
    private final ObjectMapper json;

    OwnDataRoutes(
            AccountAdministration administration,
            Roll roll,
            Memberships memberships,
            EventLog log,
            Games games,
            GameAccess access,
            Envelope envelope,
            ObjectMapper json) {
        this.administration = administration;
        this.roll = roll;
        this.memberships = memberships;
        this.log = log;
        this.games = games;
        this.access = access;
        this.envelope = envelope;
        this.json = json;
    }

    /** One JSON object a line: the CloudEvents of each of the player's streams, and last the account. */
    @GetMapping("/api/account/data")
    void download(Caller caller, HttpServletResponse response) throws IOException {
        Account account = caller.account().orElseThrow();
        OutputStream out = Downloads.begin(response, "application/x-ndjson;charset=UTF-8", "my-typeathon-data.jsonl");
        var withheld = new ArrayList<String>();
        for (String stream : roll.streamsOf(account.actor())) {
            List<LoggedEvent> events = log.stream(stream);
            if (GameKind.of(stream).isPresent() && !events.isEmpty()) {
                var game = new StoredGame(stream, events);
                if (access.refusalToWatch(caller, game).isPresent()) {
                    withheld.add(stream);
                    continue;
                }
                events = games.disclosed(game);
            }
            for (LoggedEvent logged : events) {
                envelope.writeLine(logged, out);
            }
        }
        out.write(json.writeValueAsBytes(new Holder(
                account.id(),
                account.name(),
                account.fullName(),
                account.organiser(),
                account.guests(),
                withheld,
                account.teacher(),
                memberships.of(account.id()))));
        out.write('\n');
    }

    @DeleteMapping("/api/account")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(Caller caller) {
        Account account = caller.account().orElseThrow();
        caller.mustBeTrustedToErase(account);
        administration.erase(account);
    }
}
