# docker compose up --build
services:
  parlour:
    build: .
    ports:
      - "${PARLOUR_PORT:-8080}:8080"
    volumes:
      - data:/data
    restart: unless-stopped
    # Longer than the 20 s that requests under way are given.
    stop_grace_period: 30s

volumes:
  data:
