-- Format 1 told who had had their turn from their place in the order.
ALTER TABLE `combatants` ADD `turn_in_round` integer DEFAULT 0 NOT NULL;

UPDATE combatants SET turn_in_round = encounters.round
FROM encounters LEFT JOIN combatants AS acting ON acting.id = encounters.turn_id
WHERE encounters.id = combatants.encounter_id
  AND (combatants.interrupted OR acting.id IS NULL OR combatants.place <= acting.place);
