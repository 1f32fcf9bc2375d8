package dev.typeathon.infra.faults;

import dev.typeathon.infra.harness.Server;
import java.util.Random;

/** {@code kill -9} at random moments of a room's play, and every fifth time again during the start that follows. */
record Kills(Room room, Random random) {
    /** With the first, which each test aims at a moment of its own choosing. */
    private static final int KILLS = Integer.getInteger("typeathon.kills", 2);

    private static final int PLAY_MILLIS = 4_000;
    private static final int START_MILLIS = 8_000;

    /** Makes the kills after the first, of each of these servers in turn. */
    void strike(Server... servers) throws InterruptedException {
        for (int kill = 2; kill <= KILLS; kill++) {
            Server server = servers[(kill - 1) % servers.length];
            Thread.sleep(random.nextInt(PLAY_MILLIS));
            server.kill();
            if (kill % 5 == 0) {
                server.launch();
                Thread.sleep(random.nextInt(START_MILLIS));
                server.kill();
            }
            server.start();
            room.awaitMoves();
        }
    }
}
