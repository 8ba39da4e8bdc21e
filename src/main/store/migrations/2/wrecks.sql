-- Format 1 left people and craft aboard a destroyed ship. They go to the nearest carrier that is whole, or else outside.
CREATE TEMP TABLE castaways AS
WITH RECURSIVE outward (id, wreck_id) AS (
  SELECT one.id, wreck.id FROM actors AS one JOIN actors AS wreck ON wreck.id = one.aboard_id WHERE wreck.slain
  UNION
  SELECT outward.id, carrier.id FROM outward
  JOIN actors AS wreck ON wreck.id = outward.wreck_id
  JOIN actors AS carrier ON carrier.id = wreck.aboard_id AND carrier.slain
)
SELECT outward.id, wreck_id, wreck.aboard_id AS carrier_id, ships.system_id
FROM outward JOIN actors AS wreck ON wreck.id = wreck_id JOIN ships ON ships.id = wreck_id
LEFT JOIN actors AS carrier ON carrier.id = wreck.aboard_id
WHERE carrier.slain IS NOT 1;

-- In a fight, the living take turns of their own, just after the wreck's, and are hidden if it was.
CREATE TEMP TABLE newcomers AS
SELECT one.id, NOT one.party AS foe, wreck.id AS beside, wreck.encounter_id, wreck.initiative, wreck.modifier,
  wreck.turn_in_round, wreck.place + 1e-9 * row_number() OVER (ORDER BY one.id) AS place
FROM castaways JOIN actors AS one USING (id)
JOIN combatants AS wreck ON wreck.actor_id = wreck_id
JOIN encounters ON encounters.id = wreck.encounter_id AND encounters.status = 'running'
WHERE NOT one.slain AND one.id NOT IN (
  SELECT actor_id FROM combatants JOIN encounters ON encounters.id = encounter_id WHERE status = 'running'
);

INSERT INTO combatants (encounter_id, actor_id, foe, initiative, modifier, place, has_acted, turn_in_round)
SELECT encounter_id, id, foe, initiative, modifier, place, 1, turn_in_round FROM newcomers ORDER BY id;

INSERT OR IGNORE INTO secrets (ref)
SELECT 'combatant:' || combatants.id FROM newcomers
JOIN combatants ON combatants.actor_id = newcomers.id AND combatants.encounter_id = newcomers.encounter_id
WHERE 'combatant:' || beside IN (SELECT ref FROM secrets);

-- A craft came by the wreck's last trip, and where it is stays as secret as that.
INSERT INTO stays (ship_id, since, system_id, carrier_id, trip_id)
SELECT castaways.id,
  max((SELECT now FROM clock), coalesce((SELECT max(since) FROM stays WHERE ship_id = castaways.id), (SELECT now FROM clock))),
  castaways.system_id, carrier_id,
  (SELECT trip_id FROM stays WHERE ship_id = wreck_id AND carrier_id IS NULL ORDER BY since DESC, id DESC)
FROM castaways JOIN ships USING (id);

UPDATE ships SET system_id = castaways.system_id FROM castaways WHERE castaways.id = ships.id;

-- The people's whereabouts follow them out.
UPDATE sojourns SET until = max(since, (SELECT now FROM clock))
WHERE until IS NULL AND actor_id IN (SELECT id FROM castaways);

INSERT INTO sojourns (actor_id, since, carrier_id, system_id)
SELECT id, (SELECT max(until) FROM sojourns WHERE actor_id = castaways.id), carrier_id, system_id
FROM castaways WHERE id IN (SELECT actor_id FROM sojourns);

UPDATE actors SET aboard_id = carrier_id FROM castaways WHERE castaways.id = actors.id;

DROP TABLE newcomers;

DROP TABLE castaways;
