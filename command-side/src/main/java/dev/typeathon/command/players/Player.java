package dev.typeathon.command.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.players.PlayerCommand.ChangePassword;
import dev.typeathon.command.players.PlayerCommand.ClaimGuest;
import dev.typeathon.command.players.PlayerCommand.Enrol;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerCommand.Rename;
import dev.typeathon.command.players.PlayerCommand.ResetPassword;
import dev.typeathon.command.players.PlayerCommand.ResetPupilsPassword;
import dev.typeathon.command.players.PlayerCommand.SetOrganiser;
import dev.typeathon.command.players.PlayerCommand.SetSuspended;
import dev.typeathon.command.players.PlayerCommand.SetTeacher;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.players.PlayerEvent.Demoted;
import dev.typeathon.events.players.PlayerEvent.GuestClaimed;
import dev.typeathon.events.players.PlayerEvent.PasswordChanged;
import dev.typeathon.events.players.PlayerEvent.PreferencesChosen;
import dev.typeathon.events.players.PlayerEvent.Promoted;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Renamed;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.players.PlayerEvent.TeacherAppointed;
import dev.typeathon.events.players.PlayerEvent.TeacherDismissed;
import dev.typeathon.events.players.Preferences;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** A player's stream. That a name is free is decided by the store, in the transaction that records it. */
public final class Player extends StreamAggregate {
    private final Set<String> guests = new LinkedHashSet<>();
    private String name = "";
    private boolean organiser;
    private boolean teacher;
    private boolean suspended;
    private Preferences preferences = Preferences.DEFAULT;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    void handle(Register command, Accounts accounts) {
        record(command, List.of(new Registered(command.stream(), command.name().text())));
        accounts.setPasswordWithCommand(command.stream(), command.passwordHash());
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    void handle(Enrol command, Accounts accounts) {
        handle(new Register(command.stream(), command.name(), command.passwordHash()), accounts);
        accounts.setFullNameWithCommand(command.stream(), command.fullName());
    }

    @CommandHandler
    void handle(ClaimGuest command) {
        if (!guests.contains(command.guest())) {
            record(command, List.of(new GuestClaimed(command.stream(), command.guest())));
        }
    }

    @CommandHandler
    void handle(ChangePassword command, Accounts accounts) {
        accounts.requirePasswordWithCommand(command.stream(), command.provedHash());
        handle(new ResetPassword(command.stream(), command.passwordHash()), accounts);
    }

    @CommandHandler
    void handle(ResetPassword command, Accounts accounts) {
        record(command, List.of(new PasswordChanged(command.stream())));
        accounts.setPasswordWithCommand(command.stream(), command.passwordHash());
    }

    @CommandHandler
    void handle(ResetPupilsPassword command, Accounts accounts) {
        if (organiser || teacher) {
            throw Refusal.forbidden("Only an organiser can reset the password of a teacher or an organiser.");
        }
        String replaced = command.replacedHash();
        if (replaced != null) {
            accounts.requirePasswordWithCommand(command.stream(), replaced);
        }
        handle(new ResetPassword(command.stream(), command.passwordHash()), accounts);
    }

    @CommandHandler
    void handle(SetOrganiser command) {
        if (command.organiser() != organiser) {
            record(command, List.of(organiser ? new Demoted(command.stream()) : new Promoted(command.stream())));
        }
    }

    @CommandHandler
    void handle(SetTeacher command) {
        if (command.teacher() != teacher) {
            record(
                    command,
                    List.of(teacher ? new TeacherDismissed(command.stream()) : new TeacherAppointed(command.stream())));
        }
    }

    @CommandHandler
    void handle(Rename command) {
        if (!command.name().text().equals(name)) {
            record(command, List.of(new Renamed(command.stream(), command.name().text())));
        }
    }

    @CommandHandler
    void handle(SetSuspended command) {
        if (command.suspended() != suspended) {
            record(command, List.of(suspended ? new Reinstated(command.stream()) : new Suspended(command.stream())));
        }
    }

    @CommandHandler
    Preferences handle(ChangePreferences command) {
        Preferences chosen = command.change().appliedTo(preferences);
        if (!chosen.equals(preferences)) {
            record(command, List.of(new PreferencesChosen(command.stream(), chosen)));
        }
        return chosen;
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Registered registered) {
            name = registered.name();
        } else if (event instanceof Renamed renamed) {
            name = renamed.name();
        } else if (event instanceof GuestClaimed claimed) {
            guests.add(claimed.guest());
        } else if (event instanceof Promoted || event instanceof Demoted) {
            organiser = event instanceof Promoted;
        } else if (event instanceof TeacherAppointed || event instanceof TeacherDismissed) {
            teacher = event instanceof TeacherAppointed;
        } else if (event instanceof PreferencesChosen chosen) {
            preferences = chosen.preferences();
        } else if (event instanceof Suspended || event instanceof Reinstated) {
            suspended = event instanceof Suspended;
        }
    }
}
