FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin typeathon \
    && install --directory --owner typeathon --mode 700 /data
COPY --from=build /source/infra/target/typeathon.jar /opt/typeathon.jar

# By number, so that an orchestrator can tell that it is not root.
USER 10001
WORKDIR /data
VOLUME /data
ENV TYPEATHON_DATA=/data TYPEATHON_HOST=0.0.0.0
EXPOSE 8080

# Bash makes the request itself, so the image needs no HTTP client. Like the server, it passes over a TYPEATHON_PORT
# of the form tcp://…, which describes a linked service.
HEALTHCHECK --interval=10s --start-period=2m CMD ["bash", "-c", \
    "port=${TYPEATHON_PORT##*://*}; port=${port:-8080}; exec 3<>/dev/tcp/127.0.0.1/$port && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]

ENTRYPOINT ["java", "-jar", "/opt/typeathon.jar"]
CMD ["serve"]
