FROM eclipse-temurin:25-jdk-noble AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./mvnw --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package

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
ENV PARLOUR_DATADIR=/data PARLOUR_URLFILE=/tmp/parlour.url
VOLUME /data
EXPOSE 8080
# Only the service knows its port, path and scheme, however they were set. Its certificate would not name localhost.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD curl --fail --silent --insecure --noproxy '*' "$(cat "$PARLOUR_URLFILE")readyz" || exit 1
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "@/app/parlour.args"]
