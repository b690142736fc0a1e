# Neo4j for Clinical KGQA, on this machine only: NEO4J_PASSWORD=... docker compose up -d
services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to at least 8 characters}"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: 2G
    volumes:
      - neo4j-data:/data

volumes:
  neo4j-data:
