package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.Staged;
import java.util.List;
import java.util.stream.Stream;

/** What a tournament asks of a contest that is one of its stages, in the commit that records its own part. */
public interface StageCommand extends Command<Void> {
    record SetUpStage(ContestCommand.SetUp setUp, Staged stage, List<String> players) implements StageCommand {
        @Override
        public String stream() {
            return setUp.stream();
        }

        List<ContestEvent> entries() {
            return Stream.<ContestEvent>concat(
                            Stream.of(stage), players.stream().map(Joined::new))
                    .toList();
        }
    }

    /** Changes nothing if it is too late to join. */
    record EnterStage(@Override String stream, String player) implements StageCommand {}

    /** Changes nothing if the player is not in it. */
    record LeaveStage(@Override String stream, String player, String author) implements StageCommand {}
}
