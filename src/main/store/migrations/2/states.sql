-- An effect now names its state, and holds a typed payload and a modifier in place of `applies` and `value`.
ALTER TABLE `effects` RENAME TO `old_effects`;

CREATE TABLE `effects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor_id` integer NOT NULL,
	`kind` text NOT NULL,
	`data` text DEFAULT '{}' NOT NULL,
	`about_id` integer,
	`label` text NOT NULL,
	`rule` text,
	`modifier` text,
	`ends_at` integer,
	`turn_of` integer,
	`turn_edge` text,
	`turns_left` integer,
	`ends_in_round` integer,
	`ends_on_count` text,
	`ends_with_encounter` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`actor_id`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`turn_of`) REFERENCES `actors`(`id`) ON UPDATE no action ON DELETE set null
);

-- Ids are never reused, not even those of effects that have ended.
INSERT INTO `sqlite_sequence` (`name`, `seq`) SELECT 'effects', `seq` FROM `sqlite_sequence` WHERE `name` = 'old_effects';

WITH
-- The bonus of a power that is still to begin was in its sequel.
`bonuses` AS (
	SELECT `id`, `once`,
		coalesce(`sequel` ->> 'applies', `applies`) AS `target`,
		coalesce(`sequel` ->> 'value', `value`) AS `value`,
		coalesce(`sequel` ->> 'type', `type`) AS `type`
	FROM `old_effects`
),
-- A patch leaves out whatever is null.
`modifiers` AS (
	SELECT `id`, json_patch('{}', json_object(
		'to', CASE
			WHEN `target` GLOB 'skill:*' THEN 'checks'
			WHEN `target` GLOB '*:*' THEN substr(`target`, 1, instr(`target`, ':') - 1)
			ELSE `target` END,
		'value', `value`,
		'type', `type`,
		'when', json(CASE
			WHEN `target` GLOB 'skill:*' THEN json_object('skill', substr(`target`, 7))
			WHEN `target` GLOB '*:*' THEN json_object('weapon', substr(`target`, instr(`target`, ':') + 1)) END),
		'once', json(CASE WHEN `once` THEN 'true' END)
	)) AS `modifier`
	FROM `bonuses`
	WHERE `target` GLOB '*:*'
		OR `target` IN ('attack', 'damage', 'checks', 'defenses', 'saves', 'reflex', 'fortitude', 'will', 'sr', 'speed')
),
`sorted` AS (
	SELECT `old_effects`.*, `modifier`, CASE
		WHEN `applies` = 'waiting' OR `modifier` IS NULL THEN `applies`
		WHEN `rule` IN ('F8', 'C6') THEN 'power'
		WHEN `rule` = 'F7' THEN 'regimen'
		WHEN `rule` = 'S4' THEN 'boost'
		WHEN `rule` = 'B10' THEN 'underTacticalFire'
		ELSE 'bonus' END AS `kind`
	FROM `old_effects` LEFT JOIN `modifiers` USING (`id`)
)
INSERT INTO `effects` (
	`id`, `actor_id`, `kind`, `data`, `about_id`, `label`, `rule`, `modifier`,
	`ends_at`, `turn_of`, `turn_edge`, `turns_left`, `ends_with_encounter`
)
SELECT `id`, `actor_id`, `kind`,
	CASE `kind`
		WHEN 'perception' THEN json_object('means', CASE WHEN `value` THEN substr(`label`, length('Perception by ') + 1) END)
		WHEN 'reaction' THEN json_object('penalty', `value`)
		WHEN 'lastMove' THEN json_object('squares', `value`)
		WHEN 'trench' THEN json_object('dc', `value`)
		WHEN 'stalled' THEN json_object('cause', CASE
			WHEN `rule` = 'U6' THEN 'engines'
			WHEN `label` = 'Stopped by a collision' THEN 'collision'
			ELSE 'settled' END)
		WHEN 'waiting' THEN json_patch('{}', json_object('name', `sequel` ->> 'label', 'modifier', json(`modifier`)))
		ELSE '{}' END,
	`about_id`,
	-- These held a ship's name, which is now looked up.
	CASE `kind`
		WHEN 'underShields' THEN 'Under the shields'
		WHEN 'angled' THEN 'Shields angled'
		WHEN 'answered' THEN 'Point defense fired'
		ELSE `label` END,
	`rule`,
	CASE WHEN `kind` <> 'waiting' THEN `modifier` END,
	`ends_at`, `turn_of`, `turn_edge`, `turns_left`, `ends_with_encounter`
FROM `sorted`
-- Format 1 kept a state after what it was about had been deleted. Such a state ends, as it now would have.
WHERE `about_id` IS NULL OR CASE `kind`
	WHEN 'perception' THEN `about_id` IN (SELECT `id` FROM `bonds`)
	WHEN 'practice' THEN `about_id` IN (SELECT `id` FROM `catalog`)
	WHEN 'boost' THEN `about_id` IN (SELECT `id` FROM `ship_systems`)
	ELSE `about_id` IN (SELECT `id` FROM `actors`) END;

DROP TABLE `old_effects`;

CREATE INDEX `effects_actor` ON `effects` (`actor_id`);
CREATE INDEX `effects_about` ON `effects` (`kind`, `about_id`);
CREATE INDEX `effects_end` ON `effects` (`ends_at`);
CREATE INDEX `effects_turn` ON `effects` (`turn_of`);
CREATE INDEX `effects_round` ON `effects` (`ends_in_round`);
