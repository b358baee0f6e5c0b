FROM eclipse-temurin:17-jdk-noble AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./mvnw --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package

# The service needs only Java 17, but starts sooner on 25.
FROM eclipse-temurin:25-jre-noble
RUN apt-get update \
 && apt-get install -y --no-install-recommends curl \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --no-create-home parlour \
 && install -d -o parlour -g parlour -m 700 /data
RUN --mount=from=build,source=/source,target=/source \
    bash /source/bin/fast-start /source/target/parlour.jar /app
WORKDIR /app

USER 10001
ENV PARLOUR_DATADIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD curl --fail --silent "http://127.0.0.1:${SERVER_PORT:-8080}/readyz" || exit 1
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "@/app/parlour.args"]
