-- Where each character is, and has been.
CREATE TABLE `sojourns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`since` integer NOT NULL,
	`until` integer,
	`carrier_id` integer,
	`system_id` integer,
	`place_id` integer,
	`arrives_at` integer,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`carrier_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`system_id`) REFERENCES `systems`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`place_id`) REFERENCES `places`(`id`) ON UPDATE no action ON DELETE set null
);
CREATE INDEX `sojourns_actor` ON `sojourns` (`actor_id`,`since`);
CREATE INDEX `sojourns_carrier` ON `sojourns` (`carrier_id`,`until`);
CREATE INDEX `sojourns_system` ON `sojourns` (`system_id`,`until`);
CREATE INDEX `sojourns_place` ON `sojourns` (`place_id`,`until`);
CREATE INDEX `sojourns_due` ON `sojourns` (`until`,`arrives_at`);

-- Format 1 has this history only in its log. Whoever left a ship is taken to be where that ship then was.
INSERT INTO sojourns (actor_id, since, carrier_id, system_id)
SELECT person.id, line.at,
  CASE WHEN line.facts ->> '$.aboard' THEN ship.id END,
  CASE WHEN NOT line.facts ->> '$.aboard' THEN (
    SELECT system_id FROM stays WHERE ship_id = ship.id AND since <= line.at ORDER BY since DESC, id DESC LIMIT 1
  ) END
FROM entries AS line
JOIN actors AS person ON person.id = CAST(substr(line.facts ->> '$.who.ref', 11) AS integer)
LEFT JOIN actors AS ship ON ship.id = CAST(substr(line.facts ->> '$.ship.ref', 6) AS integer)
WHERE line.kind = 'ship.boarded' AND line.facts ->> '$.who.ref' LIKE 'character:%'
ORDER BY line.at, line.id;

-- Lines can be deleted and moved, so the history is made to end where each of them is.
INSERT INTO sojourns (actor_id, since, carrier_id)
SELECT id, max((SELECT now FROM clock), coalesce((SELECT max(since) FROM sojourns WHERE actor_id = actors.id), -9e15)),
  aboard_id
FROM actors
WHERE kind = 'character'
  AND aboard_id IS NOT (SELECT carrier_id FROM sojourns WHERE actor_id = actors.id ORDER BY id DESC LIMIT 1);

UPDATE sojourns SET until = (
  SELECT min(since) FROM sojourns AS later WHERE later.actor_id = sojourns.actor_id AND later.id > sojourns.id
);
