package dev.typeathon.ui.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassEntry;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Throttles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The caller's own classes, and their way in and out. */
@RestController
@RequestMapping("/api/classes")
@OpenTo(Audience.PLAYERS)
class MembershipRoutes {
    record JoinCode(@Nullable String code) {}

    /**
     * @param pupil whether the caller is one of its pupils
     * @param code only for those who run it, as is the number of its pupils
     */
    record OwnClass(
            String id,
            String name,
            boolean pupil,
            @Nullable String code,
            @Nullable Integer pupils) {}

    record OwnClasses(List<OwnClass> classes) {}

    private final Classes classes;
    private final ClassEntry entry;
    private final Throttles throttles;

    MembershipRoutes(Classes classes, ClassEntry entry, Throttles throttles) {
        this.classes = classes;
        this.entry = entry;
        this.throttles = throttles;
    }

    @GetMapping
    @OpenTo(Audience.MEMBERS)
    OwnClasses list(Caller caller) {
        var own = new ArrayList<OwnClass>();
        for (SchoolClass group : classes.all()) {
            boolean pupil = group.pupils().contains(caller.author());
            if (caller.asStaff().filter(staff -> staff.runs(group)).isPresent()) {
                own.add(new OwnClass(
                        group.id(),
                        group.name(),
                        pupil,
                        group.code(),
                        group.pupils().size()));
            } else if (pupil) {
                own.add(new OwnClass(group.id(), group.name(), true, null, null));
            }
        }
        return new OwnClasses(own);
    }

    @PostMapping("/join")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void join(@RequestBody JoinCode order, Caller caller) {
        String code = order.code();
        if (code == null) {
            throw new Refusal("Give the class's \"code\".");
        }
        String player = caller.actor().id();
        throttles.tryClassCode(player, () -> entry.join(code, player));
    }

    @PostMapping("/{id}/leave")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void leave(@PathVariable String id, Caller caller) {
        entry.leave(id, caller.actor().id());
    }
}
