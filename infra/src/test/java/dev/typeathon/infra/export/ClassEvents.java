package dev.typeathon.infra.export;

import dev.typeathon.infra.classes.ApiClass;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.util.Map;

/** Makes every event of a class and of its teacher happen. Whatever can be written freely names the pupil. */
final class ClassEvents {
    private ClassEvents() {}

    static void happen(Server server, Api pupil) {
        Api teacher = ApiClass.newTeacher(server, "tess");
        ApiClass group = ApiClass.create(teacher, "With " + pupil.name()).join(pupil);
        String assignment =
                group.assign("For " + pupil.name(), Map.of("mode", "custom", "text", pupil.name(), "wpm", 20));
        String path = "/api/assignments/" + assignment;
        teacher.post(path + "/amend", Map.of("name", "Only for " + pupil.name()))
                .expect(204);
        teacher.post(path + "/allowances/" + pupil.name(), Map.of("wpm", 10)).expect(204);
        ApiClass.attempt(pupil, assignment);
        teacher.post(path + "/withdraw", Map.of()).expect(204);
        teacher.post(group.path() + "/rename", Map.of("name", "Without " + pupil.name()))
                .expect(204);
        teacher.post(group.path() + "/code", Map.of()).expect(200);
        group.keepFromVisitors(true);
        group.remove(pupil);
        delete(server, group.path() + "/teachers/" + teacher.name());
        server.operator().post(group.path() + "/close", Map.of()).expect(204);
        delete(server, "/api/players/" + teacher.name() + "/teacher");
    }

    private static void delete(Server server, String path) {
        server.operator().send("DELETE", path, "application/json", new byte[0]).expect(204);
    }
}
