package dev.typeathon.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.server.VaadinSession;
import dev.typeathon.ui.api.CountedSpares;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class BusySessionsTest {
    private final CountedSpares spares = new CountedSpares();
    private final ReentrantLock lock = new ReentrantLock();

    private int sparesDuringARequest() throws ServletException, IOException {
        var request = new MockHttpServletRequest("POST", "/");
        request.setQueryString("v-r=uidl&v-uiId=0");
        request.getSession().setAttribute(VaadinSession.class.getName() + ".springServlet", new VaadinSession(null) {
            @Override
            public Lock getLockInstance() {
                return lock;
            }
        });
        var during = new AtomicInteger(-1);
        new BusySessions(spares)
                .doFilter(request, new MockHttpServletResponse(), (sent, reply) -> during.set(spares.out()));
        return during.get();
    }

    @Test
    void onlyARequestWhoseSessionIsBusyGetsASpareThread() throws ServletException, IOException {
        assertThat(sparesDuringARequest()).isZero();

        lock.lock();

        assertThat(sparesDuringARequest()).isOne();
        assertThat(spares.out()).isZero();
    }
}
