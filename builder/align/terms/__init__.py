"""Users' terminologies and thesauri: reading them, and linking concepts to their terms."""
