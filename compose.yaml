# docker compose up -d                    serves http://127.0.0.1:8080
# docker compose --profile https up -d    adds Caddy, at LADDERS_PUBLIC_URL
# Settings go in .env, beside this file: see docs/install.md.
name: ladders

services:
  ladders:
    build: .
    restart: unless-stopped
    ports:
      - ${PUBLISH:-127.0.0.1:8080}:8080
    environment:
      # Otherwise invites would have the address of the container, which no player can reach.
      LADDERS_PUBLIC_URL: ${LADDERS_PUBLIC_URL:-http://127.0.0.1:8080}
      LADDERS_TRUSTED_PROXY: ${LADDERS_TRUSTED_PROXY:-10.213.80.200}
      # An empty one is as good as none. An optional env_file would need a newer Compose than a NAS has.
      LADDERS_ADMIN_TOKEN: ${LADDERS_ADMIN_TOKEN:-}
      LADDERS_ALLOW_EMBED: ${LADDERS_ALLOW_EMBED:-}
      LADDERS_ALLOW_ORIGIN: ${LADDERS_ALLOW_ORIGIN:-}
      LADDERS_BOT_DELAY: ${LADDERS_BOT_DELAY:-}
      LADDERS_DATABASE: ${LADDERS_DATABASE:-}
      LADDERS_GRACE: ${LADDERS_GRACE:-}
      LADDERS_HEARTBEAT: ${LADDERS_HEARTBEAT:-}
      LADDERS_LOG_LEVEL: ${LADDERS_LOG_LEVEL:-}
      LADDERS_MAX_CONNECTIONS: ${LADDERS_MAX_CONNECTIONS:-}
      LADDERS_MAX_ROOMS: ${LADDERS_MAX_ROOMS:-}
      LADDERS_NO_RATE_LIMITS: ${LADDERS_NO_RATE_LIMITS:-}
      LADDERS_RECORD_TTL: ${LADDERS_RECORD_TTL:-}
      LADDERS_ROOM_TTL: ${LADDERS_ROOM_TTL:-}
      LADDERS_STIR_WAIT: ${LADDERS_STIR_WAIT:-}
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: docker.io/library/caddy:2
    profiles: [https]
    restart: unless-stopped
    depends_on: [ladders]
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      LADDERS_PUBLIC_URL: ${LADDERS_PUBLIC_URL:-https://localhost}
    volumes:
      - ./packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        # Fixed, so that the server believes Caddy about players' addresses, and nobody else.
        ipv4_address: 10.213.80.200

networks:
  default:
    ipam:
      config:
        - subnet: 10.213.80.0/24

volumes:
  data:
  certificates:
