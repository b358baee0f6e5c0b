# POSTGRES_PASSWORD=... docker compose -f docker-compose.yml -f docker-compose.postgres.yml up --build
services:
  parlour:
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/parlour
      SPRING_DATASOURCE_USERNAME: parlour
      SPRING_DATASOURCE_PASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your own}
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so only the service above can reach it.
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=parlour"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
