package dev.typeathon.ui.certificates;

import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.rosters.PupilAccounts;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Standing;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Frame;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code /contests/{code}/certificates[/{name}]}, for a contest that an organiser or a teacher held. */
@Route(value = "contests/:code/certificates/:name?", layout = Frame.class)
@OpenTo(Audience.MEMBERS)
public final class ContestCertificatesView extends CertificatePage {
    private final transient LiveContests contests;
    private final transient Accounts accounts;
    private final transient PupilAccounts pupils;

    ContestCertificatesView(LiveContests contests, Accounts accounts, PupilAccounts pupils, Site site) {
        super(accounts, site);
        this.contests = contests;
        this.accounts = accounts;
        this.pupils = pupils;
    }

    @Override
    protected Awards awards(String code, Caller caller) {
        return contests.read(ContestIds.ofCode(code), ContestCertificatesView::awardsOf)
                .orElseThrow(() -> Refusal.unknown("There is no contest with this code."));
    }

    @Override
    protected boolean awardedBy(Caller caller, String code) {
        return contests.glance(ContestIds.ofCode(code), caller::holds).orElse(false);
    }

    @Override
    protected Optional<String> fullNameOf(String player, Caller caller) {
        return accounts.withId(player)
                .map(account -> caller.is(player)
                        ? account.fullName()
                        : pupils.fullNamesFor(caller.staff()).apply(account))
                .filter(name -> !name.isEmpty());
    }

    private static Awards awardsOf(ContestState contest) {
        boolean awarded = contest.host().isEmpty() && contest.stage().isEmpty() && !contest.cancelled();
        return new Awards(
                contest.name(),
                "/contests/" + contest.setup().code(),
                contest.endedAt()
                        .filter(end -> awarded && contest.phase() == Phase.FINISHED)
                        .map(end -> certificates(contest, end)),
                awarded
                        ? "They are ready once the contest has its final standings."
                        : "A race among friends, a tournament's stage and a cancelled contest give none.");
    }

    private static List<Certificate> certificates(ContestState contest, Instant end) {
        List<Standing> placed =
                contest.standings().stream().filter(line -> line.rank() != null).toList();
        return IntStream.rangeClosed(1, placed.size())
                .mapToObj(place -> {
                    Standing line = placed.get(place - 1);
                    return new Certificate(
                            line.player(),
                            line.name(),
                            place,
                            placed.size(),
                            Certificate.scoreOf(contest.setup().game(), line),
                            null,
                            List.of(),
                            end,
                            Certificate.replayOf(contest.setup().code(), line.bestGame()));
                })
                .toList();
    }
}
