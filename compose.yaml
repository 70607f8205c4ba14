# Copy .env.example to .env, put the token in it, and run: docker compose up -d --build
services:
  turnkeeper:
    build: .
    env_file: .env
    restart: unless-stopped
    stop_grace_period: 30s
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
