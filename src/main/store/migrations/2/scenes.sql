-- A game session's run sheet.
CREATE TABLE `scenes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`session_id` integer,
	`place` integer NOT NULL,
	`title` text NOT NULL,
	`text` text DEFAULT '' NOT NULL,
	`people` text DEFAULT '[]' NOT NULL,
	`handouts` text DEFAULT '[]' NOT NULL,
	`encounter_id` integer,
	`credits` integer DEFAULT 0 NOT NULL,
	`items` text DEFAULT '[]' NOT NULL,
	`loot_given` integer DEFAULT false NOT NULL,
	`played` integer DEFAULT false NOT NULL,
	`carried_from` integer,
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`encounter_id`) REFERENCES `encounters`(`id`) ON UPDATE no action ON DELETE set null
);
CREATE INDEX `scenes_session` ON `scenes` (`session_id`,`place`);
CREATE INDEX `scenes_encounter` ON `scenes` (`encounter_id`);
CREATE INDEX `scenes_waiting` ON `scenes` (`session_id`) WHERE played = 0;
