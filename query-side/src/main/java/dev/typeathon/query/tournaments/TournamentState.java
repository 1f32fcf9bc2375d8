package dev.typeathon.query.tournaments;

import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tournament as it has recorded itself. It is valid only inside the query that it was given to; what it returns stays valid. */
public final class TournamentState {
    private final TournamentRecord record;
    private final long revision;
    private final List<Member> members;
    private final Map<String, Member> membersById;
    private @Nullable Table table;

    TournamentState(TournamentRecord record, long revision, List<Member> members) {
        this.record = record;
        this.revision = revision;
        this.members = members;
        this.membersById = members.stream().collect(Collectors.toMap(Member::player, member -> member));
    }

    public String id() {
        return TournamentIds.ofCode(code());
    }

    public String code() {
        return record.terms().code();
    }

    public String name() {
        return record.terms().name();
    }

    public List<String> teams() {
        return record.terms().teams();
    }

    /** The names of the teams that are classes. */
    public List<String> classTeams() {
        return record.classTeams().keySet().stream().map(record::teamName).toList();
    }

    /** Whether a visitor may join with a nickname alone. */
    public boolean nicknames() {
        return record.terms().nicknames();
    }

    /** A stage's format may hold an organiser's own text, which is not for players' eyes. */
    public List<Stage> stages() {
        return record.terms().stages();
    }

    /** The number of the latest stage that was opened, or 0. */
    public int stage() {
        return record.current();
    }

    /** The code of a stage's contest, once it is open. */
    public Optional<String> contestOf(int stage) {
        return stage >= 1 && stage <= stage() ? Optional.of(record.contestOf(stage)) : Optional.empty();
    }

    public TournamentPhase phase() {
        return TournamentPhase.of(record);
    }

    /** Grows whenever anything here changes, and is the same on every node. */
    public long revision() {
        return revision;
    }

    /** In the order in which they joined. */
    public List<Member> members() {
        return members;
    }

    /** Empty for someone who has not joined, or is removed, suspended or erased. */
    public Optional<Member> member(String player) {
        return Optional.ofNullable(membersById.get(player));
    }

    public boolean isRemoved(String player) {
        return record.isRemoved(player);
    }

    /** Whether a player is in the latest stage that was opened. */
    public boolean admitted(String player) {
        return record.admitted(stage(), player);
    }

    public boolean hidden() {
        return record.hidden();
    }

    /** @param forOrganiser whether to include what is hidden */
    public Table table(boolean forOrganiser) {
        if (table == null) {
            table = Table.of(record, members);
        }
        return forOrganiser ? table : table.revealed();
    }
}
