package dev.typeathon.command.classes;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassCommand.AddPupils;
import dev.typeathon.command.classes.ClassCommand.Close;
import dev.typeathon.command.classes.ClassCommand.Create;
import dev.typeathon.command.classes.ClassCommand.RemovePupil;
import dev.typeathon.command.classes.ClassCommand.Rename;
import dev.typeathon.command.classes.ClassCommand.ReplaceCode;
import dev.typeathon.command.classes.ClassCommand.SetTeaching;
import dev.typeathon.command.classes.ClassCommand.SetVisibility;
import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;
import java.util.random.RandomGenerator;

/** What teachers and organisers do to a class, the same from a page and from a script. */
public final class ClassAdministration {
    /** @param code what a pupil joins by */
    public record NewClass(String id, String code) {}

    static final int MOST_OF_A_TEACHER = 100;
    static final int MOST_OF_A_SITE = 5_000;

    private final Commands commands;
    private final Classes classes;
    private final Accounts accounts;
    private final RandomGenerator random;

    public ClassAdministration(Commands commands, Classes classes, Accounts accounts, RandomGenerator random) {
        this.classes = classes;
        this.accounts = accounts;
        this.commands = commands;
        this.random = random;
    }

    public NewClass create(String name, Staff staff) {
        mustHaveRoomFor(1, staff);
        var made = new NewClass(StreamIds.random(StreamIds.CLASS), JoinCodes.drawForClass(random));
        commands.send(new Create(made.id(), name, made.code(), staff));
        return made;
    }

    /** It refuses if this many more classes would be too many. */
    public void mustHaveRoomFor(int more, Staff staff) {
        if (!staff.organiser() && classes.runBy(staff).size() + more > MOST_OF_A_TEACHER) {
            throw Refusal.conflict(
                    "A teacher has at most %d classes. Close one that has ended.".formatted(MOST_OF_A_TEACHER));
        }
        if (classes.all().size() + more > MOST_OF_A_SITE) {
            throw Refusal.conflict("A site has at most 5,000 classes. Close those that have ended.");
        }
    }

    /**
     * Nobody is asked, so the caller must have settled that these players may be added. Organisers and teachers are
     * left out of a teacher's list.
     */
    public void addPupils(String id, List<String> players, Staff staff) {
        List<String> allowed = players.stream()
                .filter(player -> staff.organiser() || !isStaff(player))
                .toList();
        commands.send(new AddPupils(id, allowed, staff));
    }

    /** For a caller who must know before it makes their accounts. */
    public static void mustHaveRoom(SchoolClass group, int newcomers) {
        new ClassRules(group).mustHaveRoom(newcomers);
    }

    private boolean isStaff(String player) {
        return accounts.withId(player).filter(Account::isStaff).isPresent();
    }

    public void removePupil(String id, String player, Staff staff) {
        commands.send(new RemovePupil(id, player, staff));
    }

    public void addTeacher(String id, Account teacher, Staff staff) {
        if (!teacher.teacher()) {
            throw Refusal.conflict("%s is not a teacher. Make them one first.".formatted(teacher.name()));
        }
        commands.send(new SetTeaching(id, teacher.id(), true, staff));
    }

    public void removeTeacher(String id, String player, Staff staff) {
        commands.send(new SetTeaching(id, player, false, staff));
    }

    public void rename(String id, String name, Staff staff) {
        commands.send(new Rename(id, name, staff));
    }

    /** @return the new join code */
    public String replaceCode(String id, Staff staff) {
        String code = JoinCodes.drawForClass(random);
        commands.send(new ReplaceCode(id, code, staff));
        return code;
    }

    /** @param membersOnly whether to keep its pupils' profiles and board rows from visitors */
    public void setVisibility(String id, boolean membersOnly, Staff staff) {
        commands.send(new SetVisibility(id, membersOnly, staff));
    }

    public void close(String id, Staff staff) {
        commands.send(new Close(id, staff));
    }
}
