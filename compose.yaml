services:
  dolbot:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/dolbot.db # wins over .env, so the database stays on the volume
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # rotates, which the default does not

volumes:
  data:
