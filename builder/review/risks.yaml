# The order of the review queue, first to last. A name is a relation, or a kind of entry:
# flag (raised in the chat), conflict, merge, chain. Relations that are not named stand at "other".
order:
  - flag
  - CONTRAINDICATED_IN
  - HAS_DOSE
  - conflict
  - INTERACTS_WITH
  - HAS_WARNING
  - EXACERBATES
  - TREATS
  - HAS_ADVERSE_EFFECT
  - merge
  - other
  - chain

# Pairs of relations that cannot both hold between the same two concepts.
opposed:
  - [TREATS, CONTRAINDICATED_IN]
  - [TREATS, EXACERBATES]
  - [RECOMMENDED_FOR, CONTRAINDICATED_IN]

# Two doses of one drug conflict when they come from different sources and agree on all of these.
dose: {relation: HAS_DOSE, compared_on: [role, basis, population, condition, indication, route]}

# A chain is broken where a managed disease leads to one that nothing manages.
chain: {managed_by: [TREATS, PREVENTS], leads_to: HAS_COMPLICATION}
