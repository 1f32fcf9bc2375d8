package dev.typeathon.command.rosters;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Staff;
import dev.typeathon.command.rosters.RosterPlan.Placement;
import dev.typeathon.command.rosters.Sections.Section;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.players.NameKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes a roster into classes: first the accounts, and then the classes and their pupils. Each part looks at what is
 * there already, so running it again makes what is still missing.
 */
public final class ClassEnrolment {
    /**
     * A roster, and where it is to go.
     *
     * @param classId that of the class for all its students; none for those that its class column names
     */
    public record Upload(
            Reading<Student> roster, Staff sender, @Nullable String classId) {}

    /** @param code what a pupil joins by */
    public record FilledClass(String id, String code, String name) {}

    /** @param notAdded the logins whose accounts the roster may put into no class */
    public record Placed(List<FilledClass> classes, List<String> notAdded) {}

    /** What a whole file did. */
    public record Outcome(Enrolment enrolment, Placed placed) {}

    private final RosterEnrolment enrolment;
    private final Classes classes;
    private final ClassAdministration administration;

    public ClassEnrolment(RosterEnrolment enrolment, Classes classes, ClassAdministration administration) {
        this.enrolment = enrolment;
        this.classes = classes;
        this.administration = administration;
    }

    /**
     * Says what enrolling would do, and changes nothing.
     *
     * @throws Refusal if its classes cannot be told, or cannot hold its students
     */
    public RosterPlan preview(Upload upload) {
        Staff sender = upload.sender();
        List<RosterEntry> entries = enrolment.preview(upload.roster().items(), sender);
        List<RosterEntry> pupils =
                entries.stream().filter(entry -> entry.joinsClassesOf(sender)).toList();
        String chosen = upload.classId();
        List<Placement> placements = chosen == null
                ? bySection(Sections.of(upload.roster()), pupils, sender)
                : List.of(into(classes.runBy(sender, chosen), pupils));
        return new RosterPlan(sender, entries, placements);
    }

    /**
     * Prepares the accounts, which the caller advances step by step, and follows with {@link #place}.
     *
     * @param newSlips whether those whom the sender enrolled before get a new slip in place of an unused one
     */
    public EnrolmentRun begin(Upload upload, boolean newSlips) {
        preview(upload);
        return enrolment.begin(upload.roster().items(), upload.sender(), newSlips);
    }

    /** Uploads take turns on a node, so that a file that is sent twice at once makes its classes once. */
    public synchronized Placed place(Upload upload) {
        RosterPlan plan = preview(upload);
        var filled = new ArrayList<FilledClass>();
        for (Placement placement : plan.placements()) {
            FilledClass group = foundOrMade(placement, upload.sender());
            List<String> players = placement.pupils().stream()
                    .map(RosterEntry::account)
                    .filter(Objects::nonNull)
                    .map(Account::id)
                    .toList();
            administration.addPupils(group.id(), players, upload.sender());
            filled.add(group);
        }
        return new Placed(filled, plan.keptOut());
    }

    /** Enrols a whole file. With an error in it, nothing is made. */
    public Outcome enrol(byte[] file, Layout layout, Staff sender, @Nullable String classId, boolean newSlips) {
        var upload = new Upload(RosterEnrolment.faultless(file, layout), sender, classId);
        EnrolmentRun run = begin(upload, newSlips);
        while (!run.finished()) {
            run.advance();
        }
        return new Outcome(run.result(), place(upload));
    }

    private FilledClass foundOrMade(Placement placement, Staff sender) {
        SchoolClass existing = placement.existing();
        if (existing != null) {
            return new FilledClass(existing.id(), existing.code(), existing.name());
        }
        ClassAdministration.NewClass made = administration.create(placement.name(), sender);
        return new FilledClass(made.id(), made.code(), placement.name());
    }

    private List<Placement> bySection(List<Section> sections, List<RosterEntry> pupils, Staff sender) {
        Map<String, RosterEntry> byLogin = pupils.stream()
                .collect(Collectors.toMap(entry -> NameKey.of(entry.student().name()), entry -> entry));
        // An organiser runs every class, but does not mean the "7B" that some teacher has made for themselves.
        List<SchoolClass> own = classes.runBy(sender).stream()
                .filter(group -> !sender.organiser()
                        || !group.madeByTeacher()
                        || group.teachers().contains(sender.id()))
                .toList();
        var placements = new ArrayList<Placement>();
        for (Section section : sections) {
            List<RosterEntry> listed = section.logins().stream()
                    .map(byLogin::get)
                    .filter(Objects::nonNull)
                    .toList();
            List<SchoolClass> meant = meant(section.name(), listed, own);
            if (meant.size() > 1) {
                throw Refusal.conflict(
                        "%d classes are called \"%s\". Rename one, or upload the roster into the one that you mean."
                                .formatted(meant.size(), section.name()));
            }
            placements.add(meant.isEmpty() ? new Placement(section.name(), null, listed) : into(meant.get(0), listed));
        }
        long fresh = placements.stream()
                .filter(placement -> placement.existing() == null)
                .count();
        if (fresh > 0) {
            administration.mustHaveRoomFor((int) fresh, sender);
        }
        return placements;
    }

    /** A class that was renamed is still meant if it has most of these pupils. Next year's "7B" has others. */
    private static List<SchoolClass> meant(String name, List<RosterEntry> listed, List<SchoolClass> own) {
        String key = Sections.keyOf(name);
        List<SchoolClass> named = own.stream()
                .filter(group -> Sections.keyOf(group.name()).equals(key))
                .toList();
        return named.isEmpty()
                ? own.stream()
                        .filter(group -> Sections.keyOf(group.firstName()).equals(key))
                        .filter(group -> new Placement(name, group, listed).newcomers() * 2 < listed.size())
                        .toList()
                : named;
    }

    private static Placement into(SchoolClass group, List<RosterEntry> pupils) {
        var placement = new Placement(group.name(), group, pupils);
        ClassAdministration.mustHaveRoom(group, placement.newcomers());
        return placement;
    }
}
