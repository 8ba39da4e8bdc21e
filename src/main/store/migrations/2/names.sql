CREATE TABLE `seen_names` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ref` text NOT NULL,
	`name` text NOT NULL
);
CREATE UNIQUE INDEX `seen_names_ref` ON `seen_names` (`ref`,`name`);
CREATE TABLE `last_names` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ref` text NOT NULL,
	`name` text NOT NULL
);
CREATE UNIQUE INDEX `last_names_ref_unique` ON `last_names` (`ref`);

-- Format 1 did not record which names the players saw. Only an alias is sure to have been meant for them.
INSERT INTO seen_names (ref, name)
SELECT DISTINCT subjects.ref, subjects.name FROM subjects JOIN entries ON entries.id = subjects.entry_id
WHERE subjects.ref GLOB 'combatant:*' AND json_type(entries.gm_facts, '$.unmasked."' || subjects.ref || '"') IS NOT NULL;

-- A deleted record's last name is the one in its newest line of the log.
INSERT INTO last_names (ref, name)
SELECT ref, name FROM (SELECT ref, name, max(entry_id) FROM subjects GROUP BY ref)
WHERE (ref GLOB 'character:*' OR ref GLOB 'ship:*' OR ref GLOB 'event:*') AND ref NOT GLOB '*:aliased'
  AND ref NOT IN (SELECT kind || ':' || id FROM actors UNION ALL SELECT 'event:' || id FROM events);
