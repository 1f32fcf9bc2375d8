package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Holds every route to its audience and its rate, and hands it its {@link Caller}. */
@Configuration(proxyBeanMethods = false)
class RouteGuard implements WebMvcConfigurer, HandlerInterceptor, HandlerMethodArgumentResolver {
    private final Site site;

    private final Throttles throttles;

    RouteGuard(Site site, Throttles throttles) {
        this.throttles = throttles;
        this.site = site;
        // A client does not send its Caller, so the API's description leaves that parameter out.
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route && request.getDispatcherType() == DispatcherType.REQUEST) {
            audienceOf(route).refusalOf(Caller.of(request), site).ifPresent(refusal -> {
                throw refusal;
            });
            if (route.hasMethodAnnotation(StartsGame.class)) {
                throttles.startBy(Caller.of(request).author());
            }
        }
        return true;
    }

    private static Audience audienceOf(HandlerMethod route) {
        OpenTo own = route.getMethodAnnotation(OpenTo.class);
        OpenTo stated = own == null ? route.getBeanType().getAnnotation(OpenTo.class) : own;
        if (stated != null) {
            return stated.value();
        }
        if (route.getBeanType().getName().startsWith("org.springdoc.")) {
            return Audience.EVERYONE;
        }
        throw Refusal.forbidden("This route is open to nobody.");
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Caller.class;
    }

    @Override
    public Caller resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return Caller.of((ServletRequest) request.getNativeRequest());
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }
}
