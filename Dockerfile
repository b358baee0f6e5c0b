FROM eclipse-temurin:17-jdk-noble AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./mvnw --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package \
 && java -Djarmode=tools -jar target/parlour.jar extract --layers --destination /layers

FROM eclipse-temurin:17-jre-noble
RUN apt-get update \
 && apt-get install -y --no-install-recommends curl \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --no-create-home parlour \
 && install -d -o parlour -g parlour -m 700 /data
WORKDIR /app
COPY --from=build /layers/dependencies/ ./
COPY --from=build /layers/application/ ./
# A rehearsal of the start, whose loaded classes make every later one quicker.
RUN java -XX:ArchiveClassesAtExit=parlour.jsa -Xlog:cds=error -Dspring.context.exit=onRefresh \
         -jar parlour.jar --spring.main.lazy-initialization=false --parlour.data-dir=/tmp/rehearsal \
 && rm -r /tmp/rehearsal

USER 10001
ENV PARLOUR_DATADIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD curl --fail --silent "http://127.0.0.1:${SERVER_PORT:-8080}/readyz" || exit 1
ENTRYPOINT ["java", "-XX:SharedArchiveFile=parlour.jsa", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-jar", "parlour.jar"]
