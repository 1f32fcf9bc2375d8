package dev.typeathon.infra.tournaments;

import dev.typeathon.command.Commands;
import dev.typeathon.command.contests.Evidence;
import dev.typeathon.command.contests.StageEvidence;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.tournaments.AwardPoints;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.command.tournaments.TournamentEntry;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.tournaments.TournamentIndex;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.query.tournaments.LiveTournaments;
import dev.typeathon.query.tournaments.TournamentList;
import dev.typeathon.ui.access.Site;
import java.time.Clock;
import java.util.random.RandomGenerator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Tournaments' use cases, reaction and queries. */
@Configuration(proxyBeanMethods = false)
class TournamentWiring {
    @Bean
    StageEvidence stageEvidence(EventLog log, Evidence evidence) {
        return new StageEvidence(log, evidence);
    }

    @Bean
    TournamentAdministration tournamentAdministration(
            Commands commands, Accounts accounts, RandomGenerator random, Site site) {
        return new TournamentAdministration(commands, accounts, random, site.membersOnly());
    }

    @Bean
    TournamentEntry tournamentEntry(Commands commands, NicknameJoin nicknames, Site site) {
        return new TournamentEntry(commands, nicknames, site.membersOnly());
    }

    @Bean
    AwardPoints awardPoints(Commands commands, StageEvidence evidence, TournamentIndex index) {
        return new AwardPoints(commands, evidence, index);
    }

    @Bean
    LiveTournaments liveTournaments(EventLog log, LiveContests contests, Clock clock) {
        return new LiveTournaments(log, contests, clock);
    }

    @Bean
    TournamentList tournamentList(EventLog log, TournamentIndex index) {
        return new TournamentList(log, index);
    }
}
