# Two nodes behind nginx, on one PostgreSQL, MongoDB and Kafka. See docs/operations.md.
name: typeathon

x-node: &node
  build: ..
  restart: unless-stopped
  # A node gives its requests 15 s, and then stops its readers.
  stop_grace_period: 40s
  cap_drop: [ALL]
  environment:
    JAVA_TOOL_OPTIONS: -Xmx1g
    TYPEATHON_DATABASE_URL: postgresql://typeathon:${POSTGRES_PASSWORD:?choose a password}@postgres:5432/typeathon
    TYPEATHON_MONGO_URI: mongodb://mongo:27017/typeathon
    TYPEATHON_KAFKA_SERVERS: kafka:9092
    TYPEATHON_PUBLIC_URL: ${TYPEATHON_PUBLIC_URL:-http://localhost:8080}
    TYPEATHON_PRIVATE: ${TYPEATHON_PRIVATE:-false}
  # Games need only the log. The readers wait for MongoDB and Kafka by themselves.
  depends_on:
    postgres: { condition: service_healthy }
    mongo: { condition: service_started }
    kafka: { condition: service_started }

services:
  nginx:
    image: nginx:1.30
    restart: unless-stopped
    ports:
      - ${LISTEN:-127.0.0.1:8080}:8080
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # nginx looks the nodes' addresses up when it starts, so it starts again when one is replaced.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }

  node1: *node
  node2: *node

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: typeathon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the server that only makes the database does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, typeathon]
      interval: 5s
      start_period: 1m

  mongo:
    # MongoDB 8 refuses to start on Linux 6.19 to 7.0.13, and on kernels that keep such a number (SERVER-121912).
    image: mongo:7.0
    restart: unless-stopped
    command: [--wiredTigerCacheSizeGB, "1"]
    volumes:
      - mongo:/data/db

  kafka:
    image: apache/kafka:3.9.1
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes:
      - kafka:/var/lib/kafka/data

volumes:
  postgres:
  mongo:
  kafka:
