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
    env_file:
      - path: .env
        required: false
    environment:
      # Otherwise invites would have the address of the container, which no player can reach.
      LADDERS_PUBLIC_URL: ${LADDERS_PUBLIC_URL:-http://127.0.0.1:8080}
      LADDERS_TRUSTED_PROXY: ${LADDERS_TRUSTED_PROXY:-10.213.80.200}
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
